BEGIN TRANSACTION;
CREATE TABLE commands (
	game VARCHAR(32) NOT NULL, 
	version INTEGER NOT NULL, 
	"key" VARCHAR(96), 
	kind VARCHAR(16) NOT NULL, 
	entry TEXT NOT NULL, 
	at DOUBLE NOT NULL, 
	PRIMARY KEY (game, version), 
	FOREIGN KEY(game) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "commands" VALUES('kuejszp5qymd',1,NULL,'create','{"kind":"create","creator":"d75e97f37eeadcf7cca3450a014effb1a22f5db5c2310d1229721182f72c80f8","options":{"teams":false,"play_on":false,"pegs":1,"head_start":true,"safe_start":false,"empty_track":"any_number","must_enter":false,"must_bump":false,"bump_pops":false,"one":"move","max_pops":null,"blocked_six":"pop_again","third_six":"plays","exact_finish":false,"lane":"free","double_trouble":false,"warps":false,"power_die":false,"first":"youngest"},"seats":[{"colour":"red","name":"Olivia","animal":null,"holder":"d75e97f37eeadcf7cca3450a014effb1a22f5db5c2310d1229721182f72c80f8","bot":null,"little":false,"head_start":null,"person":"29cb6afe9e2d"},{"colour":"blue","name":"","animal":"fox","holder":"d75e97f37eeadcf7cca3450a014effb1a22f5db5c2310d1229721182f72c80f8","bot":null,"little":false,"head_start":null,"person":"cd4f4a542f09"}],"pace":"instant","hints":true,"first":"red"}',1.79862158123553109168e+09);
INSERT INTO "commands" VALUES('kuejszp5qymd',2,'d75e97f37eeadcf7:e2231f7248ee','pop','{"kind":"pop","die":6}',1.79862158134304904932e+09);
INSERT INTO "commands" VALUES('kuejszp5qymd',3,'d75e97f37eeadcf7:ab12b4b4090c','move','{"kind":"move","source":"0"}',1.79862158136166930201e+09);
INSERT INTO "commands" VALUES('kuejszp5qymd',4,'d75e97f37eeadcf7:521781086ed3','pop','{"kind":"pop","die":6}',1.79862158137529134747e+09);
INSERT INTO "commands" VALUES('kuejszp5qymd',5,'d75e97f37eeadcf7:c9ab3a0af206','move','{"kind":"move","source":"6"}',1.79862158138918852806e+09);
INSERT INTO "commands" VALUES('kuejszp5qymd',6,'d75e97f37eeadcf7:f57d09723fcc','pop','{"kind":"pop","die":6}',1.79862158140254950518e+09);
INSERT INTO "commands" VALUES('kuejszp5qymd',7,'d75e97f37eeadcf7:4d77aae4346f','move','{"kind":"move","source":"12"}',1.79862158141761255261e+09);
INSERT INTO "commands" VALUES('kuejszp5qymd',8,'d75e97f37eeadcf7:61668597100d','pop','{"kind":"pop","die":6}',1.79862158143515586854e+09);
INSERT INTO "commands" VALUES('kuejszp5qymd',9,'d75e97f37eeadcf7:105e9d1639fc','move','{"kind":"move","source":"18"}',1.79862158144822144507e+09);
INSERT INTO "commands" VALUES('kuejszp5qymd',10,'d75e97f37eeadcf7:b04433443191','pop','{"kind":"pop","die":6}',1798621581.45779);
INSERT INTO "commands" VALUES('kuejszp5qymd',11,'d75e97f37eeadcf7:7e5432dfb013','move','{"kind":"move","source":"24"}',1.79862158146939778331e+09);
INSERT INTO "commands" VALUES('kuejszp5qymd',12,'d75e97f37eeadcf7:261f609d77df','rematch','{"kind":"rematch"}',1.7986215817936227322e+09);
INSERT INTO "commands" VALUES('kuejszp5qymd',13,'d75e97f37eeadcf7:3e02580420d1','pop','{"kind":"pop","die":6}',1.79862158180813217159e+09);
INSERT INTO "commands" VALUES('kuejszp5qymd',14,'d75e97f37eeadcf7:31af22496b19','move','{"kind":"move","source":"0"}',1.79862158181937146182e+09);
INSERT INTO "commands" VALUES('kuejszp5qymd',15,'d75e97f37eeadcf7:04d3c737b06f','pop','{"kind":"pop","die":6}',1.79862158182558441159e+09);
INSERT INTO "commands" VALUES('kuejszp5qymd',16,'d75e97f37eeadcf7:93ca1c53f79f','move','{"kind":"move","source":"6"}',1.79862158183194041248e+09);
INSERT INTO "commands" VALUES('kuejszp5qymd',17,'d75e97f37eeadcf7:3b566f931f2e','pop','{"kind":"pop","die":6}',1.79862158183704948428e+09);
INSERT INTO "commands" VALUES('kuejszp5qymd',18,'d75e97f37eeadcf7:f9956f3266ce','move','{"kind":"move","source":"12"}',1.7986215818495633602e+09);
INSERT INTO "commands" VALUES('kuejszp5qymd',19,'d75e97f37eeadcf7:f96323327928','pop','{"kind":"pop","die":6}',1.79862158185836052892e+09);
INSERT INTO "commands" VALUES('kuejszp5qymd',20,'d75e97f37eeadcf7:06ed2e5beed9','move','{"kind":"move","source":"18"}',1.79862158187222886084e+09);
INSERT INTO "commands" VALUES('kuejszp5qymd',21,'d75e97f37eeadcf7:b2522954f5b0','pop','{"kind":"pop","die":6}',1.79862158188389945024e+09);
INSERT INTO "commands" VALUES('kuejszp5qymd',22,'d75e97f37eeadcf7:81c3aa9c6619','move','{"kind":"move","source":"24"}',1.79862158189876437182e+09);
INSERT INTO "commands" VALUES('9uft3h5jps99',1,NULL,'import','{"kind":"import","creator":"d75e97f37eeadcf7cca3450a014effb1a22f5db5c2310d1229721182f72c80f8","options":{"teams":false,"play_on":false,"pegs":1,"head_start":true,"safe_start":false,"empty_track":"any_number","must_enter":false,"must_bump":false,"bump_pops":false,"one":"move","max_pops":null,"blocked_six":"pop_again","third_six":"plays","exact_finish":false,"lane":"free","double_trouble":false,"warps":false,"power_die":false,"first":"youngest"},"seats":[{"colour":"red","name":"Olivia","animal":null,"holder":"d75e97f37eeadcf7cca3450a014effb1a22f5db5c2310d1229721182f72c80f8","bot":null,"little":false,"head_start":null,"person":null},{"colour":"blue","name":"","animal":"fox","holder":"d75e97f37eeadcf7cca3450a014effb1a22f5db5c2310d1229721182f72c80f8","bot":null,"little":false,"head_start":null,"person":null}],"pace":"instant","hints":true,"record":{"format":"trouble-record","version":1,"options":{"teams":false,"play_on":false,"pegs":1,"head_start":true,"safe_start":false,"empty_track":"any_number","must_enter":false,"must_bump":false,"bump_pops":false,"one":"move","max_pops":null,"blocked_six":"pop_again","third_six":"plays","exact_finish":false,"lane":"free","double_trouble":false,"warps":false,"power_die":false,"first":"youngest"},"seats":[{"colour":"red","name":"Olivia"},{"colour":"blue","name":"Fox"}],"dice":{"kind":"secure"},"start":"red=0 blue=0 turn=red","pops":[{"colour":"red","die":6,"move":"0"},{"colour":"red","die":6,"move":"6"},{"colour":"red","die":6,"move":"12"},{"colour":"red","die":6,"move":"18"},{"colour":"red","die":6,"move":"24"}]},"own_dice":false,"first":"red","wins":{"red":1}}',1.79862158206235408781e+09);
INSERT INTO "commands" VALUES('9uft3h5jps99',2,'d75e97f37eeadcf7:7615b2837a90','rematch','{"kind":"rematch"}',1.79862158211802959442e+09);
INSERT INTO "commands" VALUES('9uft3h5jps99',3,'d75e97f37eeadcf7:fcbd4a486009','rename','{"kind":"rename","colour":"blue","name":"Jos\u00e9","animal":null,"little":false,"person":"0dae6117694d","someone_else":true}',1.79862158213223814967e+09);
INSERT INTO "commands" VALUES('9uft3h5jps99',4,'d75e97f37eeadcf7:61318bba7b68','pop','{"kind":"pop","die":6}',1.79862158213948273655e+09);
INSERT INTO "commands" VALUES('9uft3h5jps99',5,'d75e97f37eeadcf7:2620196d8607','move','{"kind":"move","source":"0"}',1.79862158214719438558e+09);
INSERT INTO "commands" VALUES('9uft3h5jps99',6,'d75e97f37eeadcf7:47815ae22ed1','pop','{"kind":"pop","die":6}',1.79862158215646123883e+09);
INSERT INTO "commands" VALUES('9uft3h5jps99',7,'d75e97f37eeadcf7:df1d3557b307','move','{"kind":"move","source":"6"}',1.79862158217098784445e+09);
INSERT INTO "commands" VALUES('9uft3h5jps99',8,'d75e97f37eeadcf7:85a131ed17a7','pop','{"kind":"pop","die":6}',1.79862158218636393547e+09);
INSERT INTO "commands" VALUES('9uft3h5jps99',9,'d75e97f37eeadcf7:b991ba528471','move','{"kind":"move","source":"12"}',1.7986215821986114979e+09);
INSERT INTO "commands" VALUES('9uft3h5jps99',10,'d75e97f37eeadcf7:7bdf67d9d76d','pop','{"kind":"pop","die":6}',1.79862158220881032948e+09);
INSERT INTO "commands" VALUES('9uft3h5jps99',11,'d75e97f37eeadcf7:db2df83be751','move','{"kind":"move","source":"18"}',1.79862158221693205833e+09);
INSERT INTO "commands" VALUES('9uft3h5jps99',12,'d75e97f37eeadcf7:b80a976f0ab0','pop','{"kind":"pop","die":6}',1.79862158222161340709e+09);
INSERT INTO "commands" VALUES('9uft3h5jps99',13,'d75e97f37eeadcf7:b38fe11daa3d','move','{"kind":"move","source":"24"}',1.79862158222848057742e+09);
CREATE TABLE devices (
	hash VARCHAR(64) NOT NULL, 
	family VARCHAR(64) NOT NULL, 
	label VARCHAR(64) NOT NULL, 
	seen DOUBLE NOT NULL, 
	removed BOOLEAN NOT NULL, 
	PRIMARY KEY (hash)
);
INSERT INTO "devices" VALUES('d75e97f37eeadcf7cca3450a014effb1a22f5db5c2310d1229721182f72c80f8','d75e97f37eeadcf7cca3450a014effb1a22f5db5c2310d1229721182f72c80f8','?',1.79862158309723138812e+09,0);
INSERT INTO "devices" VALUES('5b1fec8e66dfbf6258358754d6e4aa75ed1f013e0ea56874988cbbc2f58f8a20','d75e97f37eeadcf7cca3450a014effb1a22f5db5c2310d1229721182f72c80f8','',1.79862158238516497608e+09,1);
INSERT INTO "devices" VALUES('08043f79b29a9739227ad163e273b88f57ab3ba8f4dd3f49a7cd2e76ae499322','d75e97f37eeadcf7cca3450a014effb1a22f5db5c2310d1229721182f72c80f8','?',1.79862158282194089893e+09,0);
CREATE TABLE families (
	id VARCHAR(64) NOT NULL, 
	revision INTEGER NOT NULL, 
	visited DOUBLE NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "families" VALUES('d75e97f37eeadcf7cca3450a014effb1a22f5db5c2310d1229721182f72c80f8',11,1.79862158309656524658e+09);
CREATE TABLE games (
	id VARCHAR(32) NOT NULL, 
	code VARCHAR(16) NOT NULL, 
	PRIMARY KEY (id), 
	UNIQUE (code)
);
INSERT INTO "games" VALUES('kuejszp5qymd','703077420');
INSERT INTO "games" VALUES('9uft3h5jps99','110935999');
CREATE TABLE keys (
	hash VARCHAR(64) NOT NULL, 
	kind VARCHAR(16) NOT NULL, 
	owner VARCHAR(64) NOT NULL, 
	expires DOUBLE, 
	PRIMARY KEY (hash)
);
INSERT INTO "keys" VALUES('0f8e3e009786c44d61889b3580312ba3c884390f026f58b46990b5bfa643682c','card','d75e97f37eeadcf7cca3450a014effb1a22f5db5c2310d1229721182f72c80f8',NULL);
CREATE TABLE members (
	game VARCHAR(32) NOT NULL, 
	device VARCHAR(64) NOT NULL, 
	PRIMARY KEY (game, device), 
	FOREIGN KEY(game) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "members" VALUES('kuejszp5qymd','d75e97f37eeadcf7cca3450a014effb1a22f5db5c2310d1229721182f72c80f8');
INSERT INTO "members" VALUES('9uft3h5jps99','d75e97f37eeadcf7cca3450a014effb1a22f5db5c2310d1229721182f72c80f8');
CREATE TABLE pulse (
	at DOUBLE NOT NULL
);
INSERT INTO "pulse" VALUES(0.0);
CREATE TABLE records (
	family VARCHAR(64) NOT NULL, 
	kind VARCHAR(16) NOT NULL, 
	"key" VARCHAR(64) NOT NULL, 
	text TEXT NOT NULL, 
	PRIMARY KEY (family, kind, "key")
);
INSERT INTO "records" VALUES('d75e97f37eeadcf7cca3450a014effb1a22f5db5c2310d1229721182f72c80f8','table','ucpz9svjjwv4','{"id":"ucpz9svjjwv4","read":11,"facts":[{"person":"91f24bf8827d","source":"ucpz9svjjwv4-11-d7bd2360","version":11,"name":"Olivai","games":1,"wins":1,"beaten":["gentle"],"stickers":["finish","sixes","unbumped","win"]}],"removed":true,"changed":1798621581180}
d7d22ba4');
INSERT INTO "records" VALUES('d75e97f37eeadcf7cca3450a014effb1a22f5db5c2310d1229721182f72c80f8','person','cd4f4a542f09','{"id":"cd4f4a542f09","animal":"fox","colour":"blue","seated":1798621581208,"changed":1798621581208}
0a839fff');
INSERT INTO "records" VALUES('d75e97f37eeadcf7cca3450a014effb1a22f5db5c2310d1229721182f72c80f8','person','91f24bf8827d','{"id":"91f24bf8827d","changed":1798621581707,"joined_to":"29cb6afe9e2d"}
03999437');
INSERT INTO "records" VALUES('d75e97f37eeadcf7cca3450a014effb1a22f5db5c2310d1229721182f72c80f8','person','0dae6117694d','{"id":"0dae6117694d","name":"Jos\u00e9","colour":"blue","seated":1798621582126,"changed":1798621582126}
9fbba84b');
INSERT INTO "records" VALUES('d75e97f37eeadcf7cca3450a014effb1a22f5db5c2310d1229721182f72c80f8','rules','3ac0a2d2deb9','{"id":"3ac0a2d2deb9","name":"Ours","options":{"pegs":"2"},"changed":1798621582253}
59e15243');
INSERT INTO "records" VALUES('d75e97f37eeadcf7cca3450a014effb1a22f5db5c2310d1229721182f72c80f8','person','29cb6afe9e2d','{"id":"29cb6afe9e2d","name":"Olivia","former":["name:olivai"],"seated":1798621582326,"changed":1798621581208}
2bbfe635');
INSERT INTO "records" VALUES('d75e97f37eeadcf7cca3450a014effb1a22f5db5c2310d1229721182f72c80f8','set-up','','{"request":{"options":{"pegs":2},"rules_name":"Ours","seats":[{"colour":"red","kind":"person","name":"Olivia","person":"29cb6afe9e2d"},{"colour":"blue","kind":"person"}],"pace":"instant"},"rule_set":"3ac0a2d2deb9","changed":1798621582325}
0c78a97e');
INSERT INTO "records" VALUES('d75e97f37eeadcf7cca3450a014effb1a22f5db5c2310d1229721182f72c80f8','table','kuejszp5qymd','{"id":"kuejszp5qymd","read":22,"facts":[{"person":"29cb6afe9e2d","source":"kuejszp5qymd-11-d7bd2360","version":11,"name":"Olivia","games":1,"wins":1,"stickers":["finish","sixes","unbumped","win"]},{"person":"29cb6afe9e2d","source":"kuejszp5qymd-22-d7bd2360","version":22,"name":"Olivia","games":1,"wins":1,"stickers":["finish","sixes","unbumped","win"]},{"person":"cd4f4a542f09","source":"kuejszp5qymd-11-d7bd2360","version":11,"animal":"fox","games":1},{"person":"cd4f4a542f09","source":"kuejszp5qymd-22-d7bd2360","version":22,"animal":"fox","games":1}]}
2ff813b1');
INSERT INTO "records" VALUES('d75e97f37eeadcf7cca3450a014effb1a22f5db5c2310d1229721182f72c80f8','table','9uft3h5jps99','{"id":"9uft3h5jps99","read":13,"facts":[{"person":"0dae6117694d","source":"9uft3h5jps99-13-d7bd2360","version":13,"name":"Jos\u00e9","games":1},{"person":"29cb6afe9e2d","source":"9uft3h5jps99-13-d7bd2360","version":13,"name":"Olivia","games":1,"wins":1,"stickers":["finish","sixes","unbumped","win"]}]}
575ed4ef');
INSERT INTO "records" VALUES('d75e97f37eeadcf7cca3450a014effb1a22f5db5c2310d1229721182f72c80f8','notes','','{"is_safe":true}
982bee53');
CREATE TABLE rounds (
	game VARCHAR(32) NOT NULL, 
	round INTEGER NOT NULL, 
	version INTEGER NOT NULL, 
	checkpoint TEXT NOT NULL, 
	PRIMARY KEY (game, round), 
	FOREIGN KEY(game) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "rounds" VALUES('kuejszp5qymd',2,12,'{"version":12,"round":2,"creator":"d75e97f37eeadcf7cca3450a014effb1a22f5db5c2310d1229721182f72c80f8","options":{"teams":false,"play_on":false,"pegs":1,"head_start":true,"safe_start":false,"empty_track":"any_number","must_enter":false,"must_bump":false,"bump_pops":false,"one":"move","max_pops":null,"blocked_six":"pop_again","third_six":"plays","exact_finish":false,"lane":"free","double_trouble":false,"warps":false,"power_die":false,"first":"youngest"},"edition":null,"rules_name":null,"chairs":[{"colour":"red","name":"Olivia","holder":"d75e97f37eeadcf7cca3450a014effb1a22f5db5c2310d1229721182f72c80f8","personal":true,"person":"29cb6afe9e2d"},{"colour":"blue","animal":"fox","holder":"d75e97f37eeadcf7cca3450a014effb1a22f5db5c2310d1229721182f72c80f8","personal":true,"person":"cd4f4a542f09"}],"pace":"instant","hints":true,"timer":0,"first":"red","wins":{"olivia":1},"lobby":false,"own_dice":false}
af5e73e7');
INSERT INTO "rounds" VALUES('9uft3h5jps99',2,2,'{"version":2,"round":2,"creator":"d75e97f37eeadcf7cca3450a014effb1a22f5db5c2310d1229721182f72c80f8","options":{"teams":false,"play_on":false,"pegs":1,"head_start":true,"safe_start":false,"empty_track":"any_number","must_enter":false,"must_bump":false,"bump_pops":false,"one":"move","max_pops":null,"blocked_six":"pop_again","third_six":"plays","exact_finish":false,"lane":"free","double_trouble":false,"warps":false,"power_die":false,"first":"youngest"},"edition":null,"rules_name":null,"chairs":[{"colour":"red","name":"Olivia","holder":"d75e97f37eeadcf7cca3450a014effb1a22f5db5c2310d1229721182f72c80f8","personal":true},{"colour":"blue","animal":"fox","holder":"d75e97f37eeadcf7cca3450a014effb1a22f5db5c2310d1229721182f72c80f8","personal":true}],"pace":"instant","hints":true,"timer":0,"first":"red","wins":{"olivia":2},"lobby":false,"own_dice":false}
bb5bbc92');
CREATE TABLE summaries (
	game VARCHAR(32) NOT NULL, 
	summary TEXT NOT NULL, 
	PRIMARY KEY (game), 
	FOREIGN KEY(game) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "summaries" VALUES('kuejszp5qymd','{"seating":{"version":22,"round":2,"creator":"d75e97f37eeadcf7cca3450a014effb1a22f5db5c2310d1229721182f72c80f8","options":{"teams":false,"play_on":false,"pegs":1,"head_start":true,"safe_start":false,"empty_track":"any_number","must_enter":false,"must_bump":false,"bump_pops":false,"one":"move","max_pops":null,"blocked_six":"pop_again","third_six":"plays","exact_finish":false,"lane":"free","double_trouble":false,"warps":false,"power_die":false,"first":"youngest"},"edition":null,"rules_name":null,"chairs":[{"colour":"red","name":"Olivia","holder":"d75e97f37eeadcf7cca3450a014effb1a22f5db5c2310d1229721182f72c80f8","personal":true,"person":"29cb6afe9e2d"},{"colour":"blue","animal":"fox","holder":"d75e97f37eeadcf7cca3450a014effb1a22f5db5c2310d1229721182f72c80f8","personal":true,"person":"cd4f4a542f09"}],"pace":"instant","hints":true,"timer":0,"first":"red","wins":{"olivia":2},"lobby":false,"own_dice":false},"finishers":[{"colour":"red","name":"Olivia","holder":"d75e97f37eeadcf7cca3450a014effb1a22f5db5c2310d1229721182f72c80f8","personal":true,"person":"29cb6afe9e2d"},{"colour":"blue","animal":"fox","holder":"d75e97f37eeadcf7cca3450a014effb1a22f5db5c2310d1229721182f72c80f8","personal":true,"person":"cd4f4a542f09"}],"progress":{"phase":"over","turn":null,"bot_is_due":false,"closed":false,"anyone_moved":true,"won":true,"pops":5,"best":["red"]}}
8a686e48');
INSERT INTO "summaries" VALUES('9uft3h5jps99','{"seating":{"version":13,"round":2,"creator":"d75e97f37eeadcf7cca3450a014effb1a22f5db5c2310d1229721182f72c80f8","options":{"teams":false,"play_on":false,"pegs":1,"head_start":true,"safe_start":false,"empty_track":"any_number","must_enter":false,"must_bump":false,"bump_pops":false,"one":"move","max_pops":null,"blocked_six":"pop_again","third_six":"plays","exact_finish":false,"lane":"free","double_trouble":false,"warps":false,"power_die":false,"first":"youngest"},"edition":null,"rules_name":null,"chairs":[{"colour":"red","name":"Olivia","holder":"d75e97f37eeadcf7cca3450a014effb1a22f5db5c2310d1229721182f72c80f8","personal":true},{"colour":"blue","name":"Jos\u00e9","holder":"d75e97f37eeadcf7cca3450a014effb1a22f5db5c2310d1229721182f72c80f8","personal":true,"person":"0dae6117694d"}],"pace":"instant","hints":true,"timer":0,"first":"red","wins":{"olivia":3},"lobby":false,"own_dice":false},"finishers":[{"colour":"red","name":"Olivia","holder":"d75e97f37eeadcf7cca3450a014effb1a22f5db5c2310d1229721182f72c80f8","personal":true},{"colour":"blue","name":"Jos\u00e9","holder":"d75e97f37eeadcf7cca3450a014effb1a22f5db5c2310d1229721182f72c80f8","personal":true,"person":"0dae6117694d"}],"progress":{"phase":"over","turn":null,"bot_is_due":false,"closed":false,"anyone_moved":true,"won":true,"pops":5,"best":["red"]}}
ed411139');
CREATE TABLE trouble_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT trouble_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "trouble_version" VALUES('5');
CREATE INDEX ix_members_device ON members (device);
CREATE INDEX ix_devices_family ON devices (family, hash, removed);
CREATE INDEX ix_keys_owner ON keys (owner, kind, hash, expires);
COMMIT;

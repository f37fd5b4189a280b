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
INSERT INTO "commands" VALUES('mw4rveg7mn82',1,NULL,'create','{"kind":"create","creator":"d75e97f37eeadcf7cca3450a014effb1a22f5db5c2310d1229721182f72c80f8","options":{"one":"move","max_pops":null,"blocked_six":"pop_again","exact_finish":false,"double_trouble":false,"warps":false,"power_die":false,"first":"youngest","play_on":false,"teams":false,"pegs":1,"head_start":true,"safe_start":false,"empty_track":"any_number"},"seats":[{"colour":"red","name":"Jos\u00e9","animal":"owl","holder":"d75e97f37eeadcf7cca3450a014effb1a22f5db5c2310d1229721182f72c80f8","bot":null,"little":false,"head_start":null},{"colour":"blue","name":"","animal":"fox","holder":"d75e97f37eeadcf7cca3450a014effb1a22f5db5c2310d1229721182f72c80f8","bot":null,"little":false,"head_start":null}],"pace":"instant","hints":true,"first":"red","rules_name":"Ours"}',1.79827164585554862019e+09);
INSERT INTO "commands" VALUES('mw4rveg7mn82',2,'d75e97f37eeadcf7:c13b6112d935','pop','{"kind":"pop","die":6}',1.79827164598258447641e+09);
INSERT INTO "commands" VALUES('mw4rveg7mn82',3,'d75e97f37eeadcf7:59bde2ec82d3','move','{"kind":"move","source":"0"}',1.7982716460074021816e+09);
INSERT INTO "commands" VALUES('mw4rveg7mn82',4,'d75e97f37eeadcf7:23b82be81e44','pop','{"kind":"pop","die":6}',1.79827164602636933323e+09);
INSERT INTO "commands" VALUES('mw4rveg7mn82',5,'d75e97f37eeadcf7:44211dfd5b58','move','{"kind":"move","source":"6"}',1.79827164603556632991e+09);
INSERT INTO "commands" VALUES('mw4rveg7mn82',6,'d75e97f37eeadcf7:14fd86bc91ed','pop','{"kind":"pop","die":6}',1.79827164604610657688e+09);
INSERT INTO "commands" VALUES('mw4rveg7mn82',7,'d75e97f37eeadcf7:ccdacf2bb54e','move','{"kind":"move","source":"12"}',1.79827164605282068246e+09);
INSERT INTO "commands" VALUES('mw4rveg7mn82',8,'d75e97f37eeadcf7:efc83d65fbe3','pop','{"kind":"pop","die":6}',1.79827164605831766133e+09);
INSERT INTO "commands" VALUES('mw4rveg7mn82',9,'d75e97f37eeadcf7:ded0c8ec9dfa','move','{"kind":"move","source":"18"}',1.79827164606933569907e+09);
INSERT INTO "commands" VALUES('mw4rveg7mn82',10,'d75e97f37eeadcf7:9d82ddc818f2','pop','{"kind":"pop","die":6}',1.79827164608232283591e+09);
INSERT INTO "commands" VALUES('mw4rveg7mn82',11,'d75e97f37eeadcf7:8a7f88acaf56','move','{"kind":"move","source":"24"}',1.79827164609211683269e+09);
INSERT INTO "commands" VALUES('mw4rveg7mn82',12,'d75e97f37eeadcf7:8f9e387d1774','rematch','{"kind":"rematch"}',1.79827164610335946083e+09);
INSERT INTO "commands" VALUES('mw4rveg7mn82',13,'d75e97f37eeadcf7:f1ee4ecfa163','pop','{"kind":"pop","die":6}',1.79827164614206671719e+09);
INSERT INTO "commands" VALUES('mw4rveg7mn82',14,'d75e97f37eeadcf7:321080ffdcf4','move','{"kind":"move","source":"0"}',1.79827164615579152104e+09);
INSERT INTO "commands" VALUES('mw4rveg7mn82',15,'d75e97f37eeadcf7:617cfc6a4510','pop','{"kind":"pop","die":6}',1.79827164616669750215e+09);
INSERT INTO "commands" VALUES('mw4rveg7mn82',16,'d75e97f37eeadcf7:64db4f5ffbf2','move','{"kind":"move","source":"6"}',1.79827164617636013036e+09);
INSERT INTO "commands" VALUES('mw4rveg7mn82',17,'d75e97f37eeadcf7:ea096068b053','pop','{"kind":"pop","die":6}',1.79827164618869853019e+09);
INSERT INTO "commands" VALUES('mw4rveg7mn82',18,'d75e97f37eeadcf7:01d6246d3ba9','move','{"kind":"move","source":"12"}',1.79827164620003604892e+09);
INSERT INTO "commands" VALUES('mw4rveg7mn82',19,'d75e97f37eeadcf7:9f6531922a3b','pop','{"kind":"pop","die":6}',1.79827164621537923805e+09);
INSERT INTO "commands" VALUES('mw4rveg7mn82',20,'d75e97f37eeadcf7:35320899b025','move','{"kind":"move","source":"18"}',1.79827164623039722438e+09);
INSERT INTO "commands" VALUES('mw4rveg7mn82',21,'d75e97f37eeadcf7:1b9cc41ae113','pop','{"kind":"pop","die":6}',1.79827164623397779468e+09);
INSERT INTO "commands" VALUES('mw4rveg7mn82',22,'d75e97f37eeadcf7:735aab067144','move','{"kind":"move","source":"24"}',1.79827164623965907097e+09);
INSERT INTO "commands" VALUES('mw4rveg7mn82',23,'d75e97f37eeadcf7:e4fd9f9f77ea','rematch','{"kind":"rematch"}',1.79827164625433373449e+09);
INSERT INTO "commands" VALUES('mw4rveg7mn82',24,'d75e97f37eeadcf7:60b53b7eac61','adjust','{"kind":"adjust","pace":"slow","hints":true,"timer":30}',1.79827164628150939942e+09);
INSERT INTO "commands" VALUES('mw4rveg7mn82',25,'d75e97f37eeadcf7:05dd787d49d8','pop','{"kind":"pop","die":1}',1.7982716462950530052e+09);
CREATE TABLE games (
	id VARCHAR(32) NOT NULL, 
	code VARCHAR(16) NOT NULL, 
	PRIMARY KEY (id), 
	UNIQUE (code)
);
INSERT INTO "games" VALUES('mw4rveg7mn82','024988929');
CREATE TABLE glances (
	game VARCHAR(32) NOT NULL, 
	first INTEGER NOT NULL, 
	version INTEGER NOT NULL, 
	digest VARCHAR(8) NOT NULL, 
	glance TEXT NOT NULL, 
	PRIMARY KEY (game), 
	FOREIGN KEY(game) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "glances" VALUES('mw4rveg7mn82',23,25,'67cb35ea','{"seating":{"version":25,"round":3,"creator":"d75e97f37eeadcf7cca3450a014effb1a22f5db5c2310d1229721182f72c80f8","options":{"one":"move","max_pops":null,"blocked_six":"pop_again","exact_finish":false,"double_trouble":false,"warps":false,"power_die":false,"first":"youngest","play_on":false,"teams":false,"pegs":1,"head_start":true,"safe_start":false,"empty_track":"any_number","third_six":"plays","lane":"free","must_enter":false,"must_bump":false,"bump_pops":false},"edition":null,"rules_name":"Ours","chairs":[{"colour":"red","name":"Jos\u00e9","animal":"owl","holder":"d75e97f37eeadcf7cca3450a014effb1a22f5db5c2310d1229721182f72c80f8","bot":null,"little":false,"head_start":null,"personal":true,"lent_while_away":false,"program":false,"lost_by":null},{"colour":"blue","name":"","animal":"fox","holder":"d75e97f37eeadcf7cca3450a014effb1a22f5db5c2310d1229721182f72c80f8","bot":null,"little":false,"head_start":null,"personal":true,"lent_while_away":false,"program":false,"lost_by":null}],"pace":"slow","hints":true,"timer":30,"first":"red","wins":{"jos\u00e9":2},"lobby":false,"own_dice":false},"finishers":[],"progress":{"phase":"playing","turn":"red","bot_is_due":false,"closed":false,"anyone_moved":false,"won":false,"best":[]}}');
CREATE TABLE members (
	game VARCHAR(32) NOT NULL, 
	device VARCHAR(64) NOT NULL, 
	PRIMARY KEY (game, device), 
	FOREIGN KEY(game) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "members" VALUES('mw4rveg7mn82','d75e97f37eeadcf7cca3450a014effb1a22f5db5c2310d1229721182f72c80f8');
CREATE TABLE pulse (
	at DOUBLE NOT NULL
);
INSERT INTO "pulse" VALUES(0.0);
CREATE TABLE rounds (
	game VARCHAR(32) NOT NULL, 
	round INTEGER NOT NULL, 
	version INTEGER NOT NULL, 
	checkpoint TEXT NOT NULL, 
	PRIMARY KEY (game, round), 
	FOREIGN KEY(game) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "rounds" VALUES('mw4rveg7mn82',2,12,'{"version":12,"round":2,"creator":"d75e97f37eeadcf7cca3450a014effb1a22f5db5c2310d1229721182f72c80f8","options":{"one":"move","max_pops":null,"blocked_six":"pop_again","exact_finish":false,"double_trouble":false,"warps":false,"power_die":false,"first":"youngest","play_on":false,"teams":false,"pegs":1,"head_start":true,"safe_start":false,"empty_track":"any_number","third_six":"plays","lane":"free","must_enter":false,"must_bump":false,"bump_pops":false},"edition":null,"rules_name":"Ours","chairs":[{"colour":"red","name":"Jos\u00e9","animal":"owl","holder":"d75e97f37eeadcf7cca3450a014effb1a22f5db5c2310d1229721182f72c80f8","bot":null,"little":false,"head_start":null,"personal":true,"lent_while_away":false,"program":false,"lost_by":null},{"colour":"blue","name":"","animal":"fox","holder":"d75e97f37eeadcf7cca3450a014effb1a22f5db5c2310d1229721182f72c80f8","bot":null,"little":false,"head_start":null,"personal":true,"lent_while_away":false,"program":false,"lost_by":null}],"pace":"instant","hints":true,"timer":0,"first":"red","wins":{"jos\u00e9":1},"lobby":false,"own_dice":false}');
INSERT INTO "rounds" VALUES('mw4rveg7mn82',3,23,'{"version":23,"round":3,"creator":"d75e97f37eeadcf7cca3450a014effb1a22f5db5c2310d1229721182f72c80f8","options":{"one":"move","max_pops":null,"blocked_six":"pop_again","exact_finish":false,"double_trouble":false,"warps":false,"power_die":false,"first":"youngest","play_on":false,"teams":false,"pegs":1,"head_start":true,"safe_start":false,"empty_track":"any_number","third_six":"plays","lane":"free","must_enter":false,"must_bump":false,"bump_pops":false},"edition":null,"rules_name":"Ours","chairs":[{"colour":"red","name":"Jos\u00e9","animal":"owl","holder":"d75e97f37eeadcf7cca3450a014effb1a22f5db5c2310d1229721182f72c80f8","bot":null,"little":false,"head_start":null,"personal":true,"lent_while_away":false,"program":false,"lost_by":null},{"colour":"blue","name":"","animal":"fox","holder":"d75e97f37eeadcf7cca3450a014effb1a22f5db5c2310d1229721182f72c80f8","bot":null,"little":false,"head_start":null,"personal":true,"lent_while_away":false,"program":false,"lost_by":null}],"pace":"instant","hints":true,"timer":0,"first":"red","wins":{"jos\u00e9":2},"lobby":false,"own_dice":false}');
CREATE TABLE shelves (
	device VARCHAR(64) NOT NULL, 
	game VARCHAR(32) NOT NULL, 
	version INTEGER NOT NULL, 
	cards TEXT NOT NULL, 
	at DOUBLE NOT NULL, 
	PRIMARY KEY (device, game)
);
CREATE TABLE trouble_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT trouble_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "trouble_version" VALUES('3');
CREATE INDEX ix_members_device ON members (device);
COMMIT;

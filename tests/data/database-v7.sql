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
INSERT INTO "commands" VALUES('mk9pgmkaux3k',1,NULL,'create','{"kind":"create","creator":"097bf5841fb95d87466139a117ec7f6667fab38ed25e4c9b9cc904283f674bf8","options":{"teams":false,"play_on":false,"pegs":1,"head_start":true,"safe_start":false,"empty_track":"any_number","must_enter":false,"must_bump":false,"bump_pops":false,"one":"move","max_pops":null,"blocked_six":"pop_again","third_six":"plays","exact_finish":false,"lane":"free","double_trouble":false,"warps":false,"power_die":false,"first":"youngest"},"seats":[{"colour":"red","name":"Secretia","animal":null,"holder":"097bf5841fb95d87466139a117ec7f6667fab38ed25e4c9b9cc904283f674bf8","bot":null,"little":false,"head_start":null,"person":"6600033f65c1"},{"colour":"blue","name":"Hiddeon","animal":null,"holder":"097bf5841fb95d87466139a117ec7f6667fab38ed25e4c9b9cc904283f674bf8","bot":null,"little":false,"head_start":null,"person":"b1e847f5ac32"}],"pace":"instant","hints":true,"first":"red"}',1.79867562597544884683e+09);
INSERT INTO "commands" VALUES('mk9pgmkaux3k',2,'097bf5841fb95d87:3fa9e68345a1','pop','{"kind":"pop","die":6}',1.79867562601985716812e+09);
INSERT INTO "commands" VALUES('mk9pgmkaux3k',3,'097bf5841fb95d87:66e95b3fb650','move','{"kind":"move","source":"0"}',1.7986756260347640514e+09);
INSERT INTO "commands" VALUES('mk9pgmkaux3k',4,'097bf5841fb95d87:c1e81d29cd2f','pop','{"kind":"pop","die":6}',1.79867562603973793989e+09);
INSERT INTO "commands" VALUES('mk9pgmkaux3k',5,'097bf5841fb95d87:66c9e89a7927','move','{"kind":"move","source":"6"}',1.7986756260444409847e+09);
INSERT INTO "commands" VALUES('mk9pgmkaux3k',6,'097bf5841fb95d87:1e7405212af5','pop','{"kind":"pop","die":6}',1.79867562604838585852e+09);
INSERT INTO "commands" VALUES('mk9pgmkaux3k',7,'097bf5841fb95d87:4b50e122b6c1','move','{"kind":"move","source":"12"}',1.79867562605494475365e+09);
INSERT INTO "commands" VALUES('mk9pgmkaux3k',8,'097bf5841fb95d87:050107540ff9','pop','{"kind":"pop","die":6}',1.7986756260668404102e+09);
INSERT INTO "commands" VALUES('mk9pgmkaux3k',9,'097bf5841fb95d87:db90532a3950','move','{"kind":"move","source":"18"}',1.79867562607254552844e+09);
INSERT INTO "commands" VALUES('mk9pgmkaux3k',10,'097bf5841fb95d87:2b80fbf127d6','pop','{"kind":"pop","die":6}',1.79867562607755446428e+09);
INSERT INTO "commands" VALUES('mk9pgmkaux3k',11,'097bf5841fb95d87:4886fb8cd218','move','{"kind":"move","source":"24"}',1.79867562608323407168e+09);
INSERT INTO "commands" VALUES('6npbfnjy2k6d',1,NULL,'create','{"kind":"create","creator":"c810078509a71f0faaa42d1185643137dc72681194e79ec2fb90ffd348269fbb","options":{"teams":false,"play_on":false,"pegs":1,"head_start":true,"safe_start":false,"empty_track":"any_number","must_enter":false,"must_bump":false,"bump_pops":false,"one":"move","max_pops":null,"blocked_six":"pop_again","third_six":"plays","exact_finish":false,"lane":"free","double_trouble":false,"warps":false,"power_die":false,"first":"youngest"},"seats":[{"colour":"red","name":"","animal":null,"holder":null,"bot":null,"little":false,"head_start":null,"person":null},{"colour":"blue","name":"Ann","animal":null,"holder":"c810078509a71f0faaa42d1185643137dc72681194e79ec2fb90ffd348269fbb","bot":null,"little":false,"head_start":null,"person":"98b3a72851c3"}],"pace":"instant","hints":true,"first":"red"}',1.79867562611505198482e+09);
INSERT INTO "commands" VALUES('6npbfnjy2k6d',2,'097bf5841fb95d87:daeb95991754','sit','{"kind":"sit","colour":"red","holder":"097bf5841fb95d87466139a117ec7f6667fab38ed25e4c9b9cc904283f674bf8","program":false,"name":"Gran","animal":"owl","little":false,"person":"7f1877675403"}',1.79867562615603613848e+09);
INSERT INTO "commands" VALUES('6npbfnjy2k6d',3,'097bf5841fb95d87:33bf6c97012e','pop','{"kind":"pop","die":6}',1.79867562616386795042e+09);
INSERT INTO "commands" VALUES('6npbfnjy2k6d',4,'097bf5841fb95d87:03d81f18ace5','move','{"kind":"move","source":"0"}',1.7986756261692793369e+09);
INSERT INTO "commands" VALUES('6npbfnjy2k6d',5,'097bf5841fb95d87:546384cfeb39','pop','{"kind":"pop","die":6}',1.79867562617492914196e+09);
INSERT INTO "commands" VALUES('6npbfnjy2k6d',6,'097bf5841fb95d87:06f41df1b655','move','{"kind":"move","source":"6"}',1.79867562617953467372e+09);
INSERT INTO "commands" VALUES('6npbfnjy2k6d',7,'097bf5841fb95d87:b664b3055acd','pop','{"kind":"pop","die":6}',1.79867562618433070179e+09);
INSERT INTO "commands" VALUES('6npbfnjy2k6d',8,'097bf5841fb95d87:cad9d9bcebb7','move','{"kind":"move","source":"12"}',1.79867562618849945068e+09);
INSERT INTO "commands" VALUES('6npbfnjy2k6d',9,'097bf5841fb95d87:5d38b5344011','pop','{"kind":"pop","die":6}',1.7986756261949539185e+09);
INSERT INTO "commands" VALUES('6npbfnjy2k6d',10,'097bf5841fb95d87:a92c17b2161f','move','{"kind":"move","source":"18"}',1.79867562619950580602e+09);
INSERT INTO "commands" VALUES('6npbfnjy2k6d',11,'097bf5841fb95d87:f10e73ec9d7e','pop','{"kind":"pop","die":6}',1.79867562620345401765e+09);
INSERT INTO "commands" VALUES('6npbfnjy2k6d',12,'097bf5841fb95d87:304322c1b629','move','{"kind":"move","source":"24"}',1.79867562621031332019e+09);
CREATE TABLE devices (
	hash VARCHAR(64) NOT NULL, 
	family VARCHAR(64) NOT NULL, 
	label VARCHAR(64) NOT NULL, 
	seen DOUBLE NOT NULL, 
	removed BOOLEAN NOT NULL, 
	PRIMARY KEY (hash)
);
INSERT INTO "devices" VALUES('097bf5841fb95d87466139a117ec7f6667fab38ed25e4c9b9cc904283f674bf8','097bf5841fb95d87466139a117ec7f6667fab38ed25e4c9b9cc904283f674bf8','?',1.79867562597912597653e+09,0);
INSERT INTO "devices" VALUES('c810078509a71f0faaa42d1185643137dc72681194e79ec2fb90ffd348269fbb','c810078509a71f0faaa42d1185643137dc72681194e79ec2fb90ffd348269fbb','?',1.79867562612034964566e+09,0);
CREATE TABLE families (
	id VARCHAR(64) NOT NULL, 
	revision INTEGER NOT NULL, 
	visited DOUBLE NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "families" VALUES('097bf5841fb95d87466139a117ec7f6667fab38ed25e4c9b9cc904283f674bf8',2,1.79867562597822403902e+09);
INSERT INTO "families" VALUES('c810078509a71f0faaa42d1185643137dc72681194e79ec2fb90ffd348269fbb',1,1.79867562612005972861e+09);
CREATE TABLE games (
	id VARCHAR(32) NOT NULL, 
	code VARCHAR(16) NOT NULL, 
	PRIMARY KEY (id), 
	UNIQUE (code)
);
INSERT INTO "games" VALUES('mk9pgmkaux3k','380847754');
INSERT INTO "games" VALUES('6npbfnjy2k6d','197010121');
CREATE TABLE home_devices (
	device VARCHAR(64) NOT NULL, 
	PRIMARY KEY (device), 
	FOREIGN KEY(device) REFERENCES devices (hash) ON DELETE CASCADE
);
INSERT INTO "home_devices" VALUES('097bf5841fb95d87466139a117ec7f6667fab38ed25e4c9b9cc904283f674bf8');
INSERT INTO "home_devices" VALUES('c810078509a71f0faaa42d1185643137dc72681194e79ec2fb90ffd348269fbb');
CREATE TABLE keys (
	hash VARCHAR(64) NOT NULL, 
	kind VARCHAR(16) NOT NULL, 
	owner VARCHAR(64) NOT NULL, 
	expires DOUBLE, 
	PRIMARY KEY (hash)
);
CREATE TABLE members (
	game VARCHAR(32) NOT NULL, 
	device VARCHAR(64) NOT NULL, 
	PRIMARY KEY (game, device), 
	FOREIGN KEY(game) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "members" VALUES('mk9pgmkaux3k','097bf5841fb95d87466139a117ec7f6667fab38ed25e4c9b9cc904283f674bf8');
INSERT INTO "members" VALUES('6npbfnjy2k6d','c810078509a71f0faaa42d1185643137dc72681194e79ec2fb90ffd348269fbb');
INSERT INTO "members" VALUES('6npbfnjy2k6d','097bf5841fb95d87466139a117ec7f6667fab38ed25e4c9b9cc904283f674bf8');
CREATE TABLE pulse (
	at DOUBLE NOT NULL
);
INSERT INTO "pulse" VALUES(0.0);
CREATE TABLE push_keys (
	public VARCHAR(96) NOT NULL, 
	private TEXT NOT NULL, 
	made DOUBLE NOT NULL, 
	PRIMARY KEY (public)
);
CREATE TABLE records (
	family VARCHAR(64) NOT NULL, 
	kind VARCHAR(16) NOT NULL, 
	"key" VARCHAR(64) NOT NULL, 
	text TEXT NOT NULL, 
	PRIMARY KEY (family, kind, "key")
);
INSERT INTO "records" VALUES('097bf5841fb95d87466139a117ec7f6667fab38ed25e4c9b9cc904283f674bf8','person','6600033f65c1','{"id":"6600033f65c1","name":"Secretia","seated":1798675625954,"changed":1798675625953}
4923ed42');
INSERT INTO "records" VALUES('097bf5841fb95d87466139a117ec7f6667fab38ed25e4c9b9cc904283f674bf8','person','b1e847f5ac32','{"id":"b1e847f5ac32","name":"Hiddeon","colour":"blue","seated":1798675625953,"changed":1798675625953}
eeee3dad');
INSERT INTO "records" VALUES('c810078509a71f0faaa42d1185643137dc72681194e79ec2fb90ffd348269fbb','person','98b3a72851c3','{"id":"98b3a72851c3","name":"Ann","colour":"blue","seated":1798675626108,"changed":1798675626107}
0268559f');
INSERT INTO "records" VALUES('097bf5841fb95d87466139a117ec7f6667fab38ed25e4c9b9cc904283f674bf8','person','7f1877675403','{"id":"7f1877675403","name":"Gran","animal":"owl","seated":1798675626150,"changed":1798675626150}
034cc2e0');
CREATE TABLE rounds (
	game VARCHAR(32) NOT NULL, 
	round INTEGER NOT NULL, 
	version INTEGER NOT NULL, 
	checkpoint TEXT NOT NULL, 
	PRIMARY KEY (game, round), 
	FOREIGN KEY(game) REFERENCES games (id) ON DELETE CASCADE
);
CREATE TABLE seat_links (
	game VARCHAR(32) NOT NULL, 
	"key" VARCHAR(64) NOT NULL, 
	holder VARCHAR(64) NOT NULL, 
	person VARCHAR(64), 
	PRIMARY KEY (game, "key"), 
	FOREIGN KEY(game) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "seat_links" VALUES('6npbfnjy2k6d','8de72fbe3e98d7ca247e378fc99e207a','097bf5841fb95d87466139a117ec7f6667fab38ed25e4c9b9cc904283f674bf8','7f1877675403');
CREATE TABLE subscriptions (
	endpoint TEXT NOT NULL, 
	device VARCHAR(64) NOT NULL, 
	p256dh VARCHAR(96) NOT NULL, 
	auth VARCHAR(32) NOT NULL, 
	push_key VARCHAR(96) NOT NULL, 
	site TEXT NOT NULL, 
	language VARCHAR(32) NOT NULL, 
	made DOUBLE NOT NULL, 
	PRIMARY KEY (endpoint)
);
CREATE TABLE summaries (
	game VARCHAR(32) NOT NULL, 
	summary TEXT NOT NULL, 
	PRIMARY KEY (game), 
	FOREIGN KEY(game) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "summaries" VALUES('mk9pgmkaux3k','{"seating":{"version":11,"round":1,"creator":"097bf5841fb95d87466139a117ec7f6667fab38ed25e4c9b9cc904283f674bf8","options":{"pegs":1,"head_start":true,"empty_track":"any_number","exact_finish":false,"first":"youngest"},"edition":null,"rules_name":null,"chairs":[{"colour":"red","name":"Secretia","holder":"097bf5841fb95d87466139a117ec7f6667fab38ed25e4c9b9cc904283f674bf8","personal":true,"person":"6600033f65c1"},{"colour":"blue","name":"Hiddeon","holder":"097bf5841fb95d87466139a117ec7f6667fab38ed25e4c9b9cc904283f674bf8","personal":true,"person":"b1e847f5ac32"}],"pace":"instant","hints":true,"timer":0,"first":"red","wins":{"secretia":1},"lobby":false,"own_dice":false},"finishers":[{"colour":"red","name":"Secretia","holder":"097bf5841fb95d87466139a117ec7f6667fab38ed25e4c9b9cc904283f674bf8","personal":true,"person":"6600033f65c1"},{"colour":"blue","name":"Hiddeon","holder":"097bf5841fb95d87466139a117ec7f6667fab38ed25e4c9b9cc904283f674bf8","personal":true,"person":"b1e847f5ac32"}],"progress":{"phase":"over","turn":null,"bot_is_due":false,"closed":false,"anyone_moved":true,"won":true,"pops":5,"best":["red"]}}
47a61216');
INSERT INTO "summaries" VALUES('6npbfnjy2k6d','{"seating":{"version":12,"round":1,"creator":"c810078509a71f0faaa42d1185643137dc72681194e79ec2fb90ffd348269fbb","options":{"pegs":1,"head_start":true,"empty_track":"any_number","exact_finish":false,"first":"youngest"},"edition":null,"rules_name":null,"chairs":[{"colour":"red","name":"Gran","animal":"owl","holder":"097bf5841fb95d87466139a117ec7f6667fab38ed25e4c9b9cc904283f674bf8","personal":true,"person":"7f1877675403"},{"colour":"blue","name":"Ann","holder":"c810078509a71f0faaa42d1185643137dc72681194e79ec2fb90ffd348269fbb","personal":true,"person":"98b3a72851c3"}],"pace":"instant","hints":true,"timer":0,"first":"red","wins":{"gran":1},"lobby":false,"own_dice":false},"finishers":[{"colour":"red","name":"Gran","animal":"owl","holder":"097bf5841fb95d87466139a117ec7f6667fab38ed25e4c9b9cc904283f674bf8","personal":true,"person":"7f1877675403"},{"colour":"blue","name":"Ann","holder":"c810078509a71f0faaa42d1185643137dc72681194e79ec2fb90ffd348269fbb","personal":true,"person":"98b3a72851c3"}],"progress":{"phase":"over","turn":null,"bot_is_due":false,"closed":false,"anyone_moved":true,"won":true,"pops":5,"best":["red"]}}
c85a9fbc');
CREATE TABLE trouble_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT trouble_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "trouble_version" VALUES('7');
CREATE INDEX ix_members_device ON members (device);
CREATE INDEX ix_devices_family ON devices (family, hash, removed);
CREATE INDEX ix_keys_owner ON keys (owner, kind, hash, expires);
CREATE INDEX ix_subscriptions_device ON subscriptions (device);
COMMIT;

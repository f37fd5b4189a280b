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
INSERT INTO "commands" VALUES('ey762877swpa',1,NULL,'create','{"kind":"create","creator":"d75e97f37eeadcf7cca3450a014effb1a22f5db5c2310d1229721182f72c80f8","options":{"one":"move","max_pops":null,"blocked_six":"pop_again","exact_finish":false,"double_trouble":false,"warps":false,"power_die":false,"first":"youngest","play_on":false,"teams":false,"pegs":1,"head_start":true,"safe_start":false,"empty_track":"any_number"},"seats":[{"colour":"red","name":"","animal":"fox","holder":"d75e97f37eeadcf7cca3450a014effb1a22f5db5c2310d1229721182f72c80f8","bot":null,"little":false,"head_start":null},{"colour":"blue","name":"Bo","animal":null,"holder":"d75e97f37eeadcf7cca3450a014effb1a22f5db5c2310d1229721182f72c80f8","bot":null,"little":false,"head_start":null}],"pace":"instant","hints":true,"first":"red"}',1.7982183642374949456e+09);
INSERT INTO "commands" VALUES('ey762877swpa',2,'d75e97f37eeadcf7:e5dcf3b48fc0','pop','{"kind":"pop","die":6}',1.79821836428637218474e+09);
INSERT INTO "commands" VALUES('ey762877swpa',3,'d75e97f37eeadcf7:f870ee6ce5a4','move','{"kind":"move","source":"0"}',1.79821836430051231383e+09);
INSERT INTO "commands" VALUES('ey762877swpa',4,'d75e97f37eeadcf7:49fd8fe9b2d9','pop','{"kind":"pop","die":6}',1.79821836431245875363e+09);
INSERT INTO "commands" VALUES('ey762877swpa',5,'d75e97f37eeadcf7:296d6dad8596','move','{"kind":"move","source":"6"}',1.79821836432633900635e+09);
INSERT INTO "commands" VALUES('ey762877swpa',6,'d75e97f37eeadcf7:26e69b52f4d5','pop','{"kind":"pop","die":6}',1.79821836434994173055e+09);
INSERT INTO "commands" VALUES('ey762877swpa',7,'d75e97f37eeadcf7:b576236744fa','move','{"kind":"move","source":"12"}',1.79821836436829566958e+09);
INSERT INTO "commands" VALUES('ey762877swpa',8,'d75e97f37eeadcf7:b3d6f4bb7aed','pop','{"kind":"pop","die":6}',1.79821836438227581982e+09);
INSERT INTO "commands" VALUES('ey762877swpa',9,'d75e97f37eeadcf7:69c7829bcb4d','move','{"kind":"move","source":"18"}',1.79821836439429116254e+09);
INSERT INTO "commands" VALUES('ey762877swpa',10,'d75e97f37eeadcf7:a7ca7e243e87','pop','{"kind":"pop","die":6}',1.79821836441010403633e+09);
INSERT INTO "commands" VALUES('ey762877swpa',11,'d75e97f37eeadcf7:6a7b65b25c54','move','{"kind":"move","source":"24"}',1.79821836442628121377e+09);
CREATE TABLE games (
	id VARCHAR(32) NOT NULL, 
	code VARCHAR(16) NOT NULL, 
	PRIMARY KEY (id), 
	UNIQUE (code)
);
INSERT INTO "games" VALUES('ey762877swpa','616894442');
CREATE TABLE members (
	game VARCHAR(32) NOT NULL, 
	device VARCHAR(64) NOT NULL, 
	PRIMARY KEY (game, device), 
	FOREIGN KEY(game) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "members" VALUES('ey762877swpa','d75e97f37eeadcf7cca3450a014effb1a22f5db5c2310d1229721182f72c80f8');
CREATE TABLE pulse (
	at DOUBLE NOT NULL
);
INSERT INTO "pulse" VALUES(0.0);
CREATE TABLE shelves (
	device VARCHAR(64) NOT NULL, 
	game VARCHAR(32) NOT NULL, 
	version INTEGER NOT NULL, 
	cards TEXT NOT NULL, 
	at DOUBLE NOT NULL, 
	PRIMARY KEY (device, game)
);
INSERT INTO "shelves" VALUES('d75e97f37eeadcf7cca3450a014effb1a22f5db5c2310d1229721182f72c80f8','22x4vmzyte6q',11,'[{"key":"name:jos\u00e9","name":"Jos\u00e9","animal":"owl","colour":"red","little":true,"games":1,"wins":1,"beaten":["bumper"],"stickers":["finish","sixes","unbumped","win"]}]',1.79821836419244384763e+09);
INSERT INTO "shelves" VALUES('d75e97f37eeadcf7cca3450a014effb1a22f5db5c2310d1229721182f72c80f8','ey762877swpa',11,'[{"key":"animal:fox","name":"","animal":"fox","colour":"red","little":false,"games":1,"wins":1,"beaten":[],"stickers":["finish","sixes","unbumped","win"]}]',1.79821836442628121377e+09);
CREATE TABLE trouble_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT trouble_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "trouble_version" VALUES('2');
CREATE INDEX ix_members_device ON members (device);
COMMIT;

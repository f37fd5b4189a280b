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
INSERT INTO "commands" VALUES('ezk42qcaj6x5',1,NULL,'create','{"kind":"create","creator":"70633cd34fab1d3388978b3c8594a122b2fbbc1a77b8349a4fdb8bb981bbcb45","options":{"teams":false,"play_on":false,"pegs":4,"head_start":false,"safe_start":false,"empty_track":"one_try","must_enter":false,"must_bump":false,"bump_pops":false,"one":"move","max_pops":null,"blocked_six":"pop_again","third_six":"plays","exact_finish":true,"lane":"free","double_trouble":false,"warps":false,"power_die":false,"first":"highest_pop"},"seats":[{"colour":"red","name":"Ann","animal":null,"holder":"70633cd34fab1d3388978b3c8594a122b2fbbc1a77b8349a4fdb8bb981bbcb45","bot":null,"little":false,"head_start":null,"person":"0a1060a3e99e"},{"colour":"blue","name":"","animal":null,"holder":null,"bot":null,"little":false,"head_start":null,"person":null}],"pace":"instant","hints":true,"position":"red=H,H,4,9 blue=H,H,H,4 turn=red"}',1.79867442714810657497e+09);
INSERT INTO "commands" VALUES('ezk42qcaj6x5',2,'143cb8fab7b86d8f:3859b74ffae7','sit','{"kind":"sit","colour":"blue","holder":"143cb8fab7b86d8f6b9b842d301d998ab3323243e0ee09518b3092a0d784112e","program":false,"name":"Gran","animal":null,"little":false,"person":"06e2b13e693b"}',1.7986744271699864864e+09);
CREATE TABLE devices (
	hash VARCHAR(64) NOT NULL, 
	family VARCHAR(64) NOT NULL, 
	label VARCHAR(64) NOT NULL, 
	seen DOUBLE NOT NULL, 
	removed BOOLEAN NOT NULL, 
	PRIMARY KEY (hash)
);
INSERT INTO "devices" VALUES('143cb8fab7b86d8f6b9b842d301d998ab3323243e0ee09518b3092a0d784112e','143cb8fab7b86d8f6b9b842d301d998ab3323243e0ee09518b3092a0d784112e','?',1.79867442712921404837e+09,0);
CREATE TABLE families (
	id VARCHAR(64) NOT NULL, 
	revision INTEGER NOT NULL, 
	visited DOUBLE NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "families" VALUES('143cb8fab7b86d8f6b9b842d301d998ab3323243e0ee09518b3092a0d784112e',1,1.7986744271283669472e+09);
INSERT INTO "families" VALUES('70633cd34fab1d3388978b3c8594a122b2fbbc1a77b8349a4fdb8bb981bbcb45',1,1.79867442714395785324e+09);
CREATE TABLE games (
	id VARCHAR(32) NOT NULL, 
	code VARCHAR(16) NOT NULL, 
	PRIMARY KEY (id), 
	UNIQUE (code)
);
INSERT INTO "games" VALUES('ezk42qcaj6x5','519767418');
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
INSERT INTO "members" VALUES('ezk42qcaj6x5','70633cd34fab1d3388978b3c8594a122b2fbbc1a77b8349a4fdb8bb981bbcb45');
INSERT INTO "members" VALUES('ezk42qcaj6x5','143cb8fab7b86d8f6b9b842d301d998ab3323243e0ee09518b3092a0d784112e');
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
INSERT INTO "push_keys" VALUES('BEdJ08iA1-cr1TMo3cAX1dGG5awLqvVIMNvaueAVVoBwlWNqoMts2-qVKWsN_SoCN-fv8inAArkRDM0e0G2HTII','-----BEGIN PRIVATE KEY-----
MIGHAgEAMBMGByqGSM49AgEGCCqGSM49AwEHBG0wawIBAQQgZ136VtB0OuaGCzk9
7lpE56zdJweBAmPHEYgYQKO4ReuhRANCAARHSdPIgNfnK9UzKN3AF9XRhuWsC6r1
SDDb2rngFVaAcJVjaqDLbNvqlSlrDf0qAjfn7/IpwAK5EQzNHtBth0yC
-----END PRIVATE KEY-----
',1.79867442706668901448e+09);
CREATE TABLE records (
	family VARCHAR(64) NOT NULL, 
	kind VARCHAR(16) NOT NULL, 
	"key" VARCHAR(64) NOT NULL, 
	text TEXT NOT NULL, 
	PRIMARY KEY (family, kind, "key")
);
INSERT INTO "records" VALUES('70633cd34fab1d3388978b3c8594a122b2fbbc1a77b8349a4fdb8bb981bbcb45','person','0a1060a3e99e','{"id":"0a1060a3e99e","name":"Ann","seated":1798674427144,"changed":1798674427143}
79fe08e6');
INSERT INTO "records" VALUES('143cb8fab7b86d8f6b9b842d301d998ab3323243e0ee09518b3092a0d784112e','person','06e2b13e693b','{"id":"06e2b13e693b","name":"Gran","colour":"blue","seated":1798674427167,"changed":1798674427167}
272570cb');
CREATE TABLE rounds (
	game VARCHAR(32) NOT NULL, 
	round INTEGER NOT NULL, 
	version INTEGER NOT NULL, 
	checkpoint TEXT NOT NULL, 
	PRIMARY KEY (game, round), 
	FOREIGN KEY(game) REFERENCES games (id) ON DELETE CASCADE
);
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
INSERT INTO "subscriptions" VALUES('https://push.example/sample','143cb8fab7b86d8f6b9b842d301d998ab3323243e0ee09518b3092a0d784112e','BOKCaDEGCbu54UQJ77g-ER1xTUYNp3Jk-pXTBSlFatgBxlBwbTgdTECxB9avEWqX52_mYAzCmjYxqOJkULILDGY','LlG0jW3m7EFzYlUGZ10eEg','BEdJ08iA1-cr1TMo3cAX1dGG5awLqvVIMNvaueAVVoBwlWNqoMts2-qVKWsN_SoCN-fv8inAArkRDM0e0G2HTII','family.example','de',1.79867442713163709641e+09);
CREATE TABLE summaries (
	game VARCHAR(32) NOT NULL, 
	summary TEXT NOT NULL, 
	PRIMARY KEY (game), 
	FOREIGN KEY(game) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "summaries" VALUES('ezk42qcaj6x5','{"seating":{"version":2,"round":1,"creator":"70633cd34fab1d3388978b3c8594a122b2fbbc1a77b8349a4fdb8bb981bbcb45","options":{},"edition":null,"rules_name":null,"chairs":[{"colour":"red","name":"Ann","holder":"70633cd34fab1d3388978b3c8594a122b2fbbc1a77b8349a4fdb8bb981bbcb45","personal":true,"person":"0a1060a3e99e"},{"colour":"blue","name":"Gran","holder":"143cb8fab7b86d8f6b9b842d301d998ab3323243e0ee09518b3092a0d784112e","personal":true,"person":"06e2b13e693b"}],"pace":"instant","hints":true,"timer":0,"first":null,"wins":{},"lobby":false,"own_dice":false},"finishers":[],"progress":{"phase":"playing","turn":"red","bot_is_due":false,"closed":false,"anyone_moved":false,"won":false,"best":[]}}
9a36cb50');
CREATE TABLE trouble_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT trouble_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "trouble_version" VALUES('6');
CREATE INDEX ix_members_device ON members (device);
CREATE INDEX ix_devices_family ON devices (family, hash, removed);
CREATE INDEX ix_keys_owner ON keys (owner, kind, hash, expires);
CREATE INDEX ix_subscriptions_device ON subscriptions (device);
COMMIT;

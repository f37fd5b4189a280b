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
INSERT INTO "commands" VALUES('n6s4wk6bw473',1,NULL,'create','{"kind":"create","creator":"d75e97f37eeadcf7cca3450a014effb1a22f5db5c2310d1229721182f72c80f8","options":{"one":"move","max_pops":null,"blocked_six":"pop_again","exact_finish":false,"double_trouble":false,"warps":false,"power_die":false,"first":"youngest","play_on":false,"teams":false,"pegs":1,"head_start":true,"safe_start":false,"empty_track":"any_number"},"seats":[{"colour":"red","name":"Olivia","animal":"cat","holder":"d75e97f37eeadcf7cca3450a014effb1a22f5db5c2310d1229721182f72c80f8","bot":null,"little":true,"head_start":null},{"colour":"blue","name":"","animal":null,"holder":null,"bot":"bumper","little":false,"head_start":null}],"pace":"instant","hints":true,"first":"red"}',1.79862156570032334333e+09);
INSERT INTO "commands" VALUES('n6s4wk6bw473',2,'d75e97f37eeadcf7:97da88455de2','pop','{"kind":"pop","die":6}',1.7986215658041613102e+09);
INSERT INTO "commands" VALUES('n6s4wk6bw473',3,'d75e97f37eeadcf7:286548bf7180','move','{"kind":"move","source":"0"}',1.79862156581746220583e+09);
INSERT INTO "commands" VALUES('n6s4wk6bw473',4,'d75e97f37eeadcf7:f6f4385238b9','pop','{"kind":"pop","die":6}',1.79862156582626271251e+09);
INSERT INTO "commands" VALUES('n6s4wk6bw473',5,'d75e97f37eeadcf7:565e63c276e9','move','{"kind":"move","source":"6"}',1.79862156584069967269e+09);
INSERT INTO "commands" VALUES('n6s4wk6bw473',6,'d75e97f37eeadcf7:4f67750048dd','pop','{"kind":"pop","die":6}',1.79862156585315179826e+09);
INSERT INTO "commands" VALUES('n6s4wk6bw473',7,'d75e97f37eeadcf7:42db59777e1c','move','{"kind":"move","source":"12"}',1.79862156586417841911e+09);
INSERT INTO "commands" VALUES('n6s4wk6bw473',8,'d75e97f37eeadcf7:c26f39b46880','pop','{"kind":"pop","die":6}',1798621565.87565);
INSERT INTO "commands" VALUES('n6s4wk6bw473',9,'d75e97f37eeadcf7:ec16f0e25100','move','{"kind":"move","source":"18"}',1.79862156588752412789e+09);
INSERT INTO "commands" VALUES('n6s4wk6bw473',10,'d75e97f37eeadcf7:251081d347b9','pop','{"kind":"pop","die":6}',1.79862156590743398664e+09);
INSERT INTO "commands" VALUES('n6s4wk6bw473',11,'d75e97f37eeadcf7:2ce83e427c20','move','{"kind":"move","source":"24"}',1.79862156591791510582e+09);
INSERT INTO "commands" VALUES('n6s4wk6bw473',12,'d75e97f37eeadcf7:a92b132d3626','rematch','{"kind":"rematch"}',1.79862156597166728978e+09);
INSERT INTO "commands" VALUES('n6s4wk6bw473',13,'d75e97f37eeadcf7:271cfc0d0e28','pop','{"kind":"pop","die":6}',1.79862156600865459449e+09);
INSERT INTO "commands" VALUES('n6s4wk6bw473',14,'d75e97f37eeadcf7:e2cd9827e862','move','{"kind":"move","source":"0"}',1.79862156601930451389e+09);
INSERT INTO "commands" VALUES('n6s4wk6bw473',15,'d75e97f37eeadcf7:98a7c3506c70','pop','{"kind":"pop","die":6}',1.79862156603961491577e+09);
INSERT INTO "commands" VALUES('n6s4wk6bw473',16,'d75e97f37eeadcf7:bcc24c2db753','move','{"kind":"move","source":"6"}',1.79862156605622482306e+09);
INSERT INTO "commands" VALUES('n6s4wk6bw473',17,'d75e97f37eeadcf7:89e37752e3e6','pop','{"kind":"pop","die":6}',1.79862156607541728023e+09);
INSERT INTO "commands" VALUES('n6s4wk6bw473',18,'d75e97f37eeadcf7:d20cea451fe0','move','{"kind":"move","source":"12"}',1.79862156609197664262e+09);
INSERT INTO "commands" VALUES('n6s4wk6bw473',19,'d75e97f37eeadcf7:ced417b65dcd','pop','{"kind":"pop","die":6}',1.79862156611185121531e+09);
INSERT INTO "commands" VALUES('n6s4wk6bw473',20,'d75e97f37eeadcf7:53dd756278b1','move','{"kind":"move","source":"18"}',1.79862156613293361663e+09);
INSERT INTO "commands" VALUES('n6s4wk6bw473',21,'d75e97f37eeadcf7:f5bb1e24020e','pop','{"kind":"pop","die":6}',1.79862156614192104332e+09);
INSERT INTO "commands" VALUES('n6s4wk6bw473',22,'d75e97f37eeadcf7:94e695bd185f','move','{"kind":"move","source":"24"}',1.79862156615062165256e+09);
INSERT INTO "commands" VALUES('ebsk4bkmuza2',1,NULL,'create','{"kind":"create","creator":"d75e97f37eeadcf7cca3450a014effb1a22f5db5c2310d1229721182f72c80f8","options":{"one":"move","max_pops":null,"blocked_six":"pop_again","exact_finish":false,"double_trouble":false,"warps":false,"power_die":false,"first":"youngest","play_on":false,"teams":false,"pegs":1,"head_start":true,"safe_start":false,"empty_track":"any_number"},"seats":[{"colour":"red","name":"","animal":"fox","holder":"d75e97f37eeadcf7cca3450a014effb1a22f5db5c2310d1229721182f72c80f8","bot":null,"little":false,"head_start":null},{"colour":"blue","name":"Olivia","animal":"cat","holder":"d75e97f37eeadcf7cca3450a014effb1a22f5db5c2310d1229721182f72c80f8","bot":null,"little":true,"head_start":null}],"pace":"instant","hints":true,"first":"red"}',1.7986215661849396229e+09);
INSERT INTO "commands" VALUES('ebsk4bkmuza2',2,'d75e97f37eeadcf7:68726ff96764','pop','{"kind":"pop","die":6}',1.79862156630629658701e+09);
INSERT INTO "commands" VALUES('ebsk4bkmuza2',3,'d75e97f37eeadcf7:a89e973150a1','move','{"kind":"move","source":"0"}',1.79862156632376408581e+09);
INSERT INTO "commands" VALUES('ebsk4bkmuza2',4,'d75e97f37eeadcf7:3344761b8625','pop','{"kind":"pop","die":6}',1.79862156634148716923e+09);
INSERT INTO "commands" VALUES('ebsk4bkmuza2',5,'d75e97f37eeadcf7:a559bd3ab5eb','move','{"kind":"move","source":"6"}',1.79862156636860704428e+09);
INSERT INTO "commands" VALUES('ebsk4bkmuza2',6,'d75e97f37eeadcf7:ba46aec35109','pop','{"kind":"pop","die":6}',1.79862156638294696806e+09);
INSERT INTO "commands" VALUES('ebsk4bkmuza2',7,'d75e97f37eeadcf7:1432c3a91832','move','{"kind":"move","source":"12"}',1.79862156640207481381e+09);
INSERT INTO "commands" VALUES('ebsk4bkmuza2',8,'d75e97f37eeadcf7:7dd1c1a379af','pop','{"kind":"pop","die":6}',1.79862156642231941225e+09);
INSERT INTO "commands" VALUES('ebsk4bkmuza2',9,'d75e97f37eeadcf7:e90488d1276d','move','{"kind":"move","source":"18"}',1.79862156645331120493e+09);
INSERT INTO "commands" VALUES('ebsk4bkmuza2',10,'d75e97f37eeadcf7:2018d9a506ab','pop','{"kind":"pop","die":6}',1798621566.47962);
INSERT INTO "commands" VALUES('ebsk4bkmuza2',11,'d75e97f37eeadcf7:716ab90326f7','move','{"kind":"move","source":"24"}',1.79862156650897145274e+09);
INSERT INTO "commands" VALUES('n6s4wk6bw473',23,'d75e97f37eeadcf7:0b1516b7fbec','rematch','{"kind":"rematch"}',1.79862156687795901295e+09);
INSERT INTO "commands" VALUES('n6s4wk6bw473',24,'d75e97f37eeadcf7:8978cbc42b64','pop','{"kind":"pop","die":6}',1.79862156690920138362e+09);
INSERT INTO "commands" VALUES('n6s4wk6bw473',25,'d75e97f37eeadcf7:a38a31f08eb9','move','{"kind":"move","source":"0"}',1.79862156692856621749e+09);
INSERT INTO "commands" VALUES('n6s4wk6bw473',26,'d75e97f37eeadcf7:ee6de679b92f','pop','{"kind":"pop","die":6}',1.79862156693822836878e+09);
INSERT INTO "commands" VALUES('n6s4wk6bw473',27,'d75e97f37eeadcf7:6b2085ca35f8','move','{"kind":"move","source":"6"}',1.79862156695116138455e+09);
INSERT INTO "commands" VALUES('n6s4wk6bw473',28,'d75e97f37eeadcf7:ca03cc8edef8','pop','{"kind":"pop","die":6}',1.79862156696730256079e+09);
INSERT INTO "commands" VALUES('n6s4wk6bw473',29,'d75e97f37eeadcf7:ca6990b4e56c','move','{"kind":"move","source":"12"}',1.79862156698458743094e+09);
INSERT INTO "commands" VALUES('n6s4wk6bw473',30,'d75e97f37eeadcf7:fdefd2f1e816','pop','{"kind":"pop","die":6}',1.79862156699744176868e+09);
INSERT INTO "commands" VALUES('n6s4wk6bw473',31,'d75e97f37eeadcf7:7f919269570f','move','{"kind":"move","source":"18"}',1.79862156700985527041e+09);
INSERT INTO "commands" VALUES('n6s4wk6bw473',32,'d75e97f37eeadcf7:cbc5c32613ca','pop','{"kind":"pop","die":6}',1.79862156702584981924e+09);
INSERT INTO "commands" VALUES('n6s4wk6bw473',33,'d75e97f37eeadcf7:313adcbea538','move','{"kind":"move","source":"24"}',1.79862156704740715025e+09);
INSERT INTO "commands" VALUES('abyb44cjnn5n',1,NULL,'create','{"kind":"create","creator":"d75e97f37eeadcf7cca3450a014effb1a22f5db5c2310d1229721182f72c80f8","options":{"one":"move","max_pops":null,"blocked_six":"pop_again","exact_finish":false,"double_trouble":false,"warps":false,"power_die":false,"first":"youngest","play_on":false,"teams":false,"pegs":1,"head_start":true,"safe_start":false,"empty_track":"any_number"},"seats":[{"colour":"red","name":"Jos\u00e9","animal":"owl","holder":"d75e97f37eeadcf7cca3450a014effb1a22f5db5c2310d1229721182f72c80f8","bot":null,"little":false,"head_start":null},{"colour":"blue","name":"","animal":null,"holder":null,"bot":"gentle","little":false,"head_start":null}],"pace":"instant","hints":true,"first":"red"}',1.7986215671040627957e+09);
INSERT INTO "commands" VALUES('abyb44cjnn5n',2,'d75e97f37eeadcf7:799c7fbcdac4','pop','{"kind":"pop","die":6}',1798621567.22484);
INSERT INTO "commands" VALUES('abyb44cjnn5n',3,'d75e97f37eeadcf7:2a60180885dc','move','{"kind":"move","source":"0"}',1.79862156725544476516e+09);
INSERT INTO "commands" VALUES('abyb44cjnn5n',4,'d75e97f37eeadcf7:367ee17944d2','pop','{"kind":"pop","die":6}',1.79862156732071352006e+09);
INSERT INTO "commands" VALUES('abyb44cjnn5n',5,'d75e97f37eeadcf7:386bc31f665a','move','{"kind":"move","source":"6"}',1.79862156734382367135e+09);
INSERT INTO "commands" VALUES('abyb44cjnn5n',6,'d75e97f37eeadcf7:ab25d79b7190','pop','{"kind":"pop","die":6}',1.79862156737268519398e+09);
INSERT INTO "commands" VALUES('abyb44cjnn5n',7,'d75e97f37eeadcf7:c3233eef65d4','move','{"kind":"move","source":"12"}',1798621567.40011);
INSERT INTO "commands" VALUES('abyb44cjnn5n',8,'d75e97f37eeadcf7:716de2ee631d','pop','{"kind":"pop","die":6}',1.79862156740860104566e+09);
INSERT INTO "commands" VALUES('abyb44cjnn5n',9,'d75e97f37eeadcf7:4f6faeeed469','move','{"kind":"move","source":"18"}',1.79862156743183326723e+09);
INSERT INTO "commands" VALUES('abyb44cjnn5n',10,'d75e97f37eeadcf7:5caecf416675','pop','{"kind":"pop","die":6}',1.79862156745247721671e+09);
INSERT INTO "commands" VALUES('abyb44cjnn5n',11,'d75e97f37eeadcf7:0461eb44010b','move','{"kind":"move","source":"24"}',1.79862156747886347768e+09);
INSERT INTO "commands" VALUES('u9aub26dbkgh',1,NULL,'create','{"kind":"create","creator":"a5c5024bffc4cb595c3b1b54d4056024c7c57e58ee79a632f2dce70e86c24212","options":{"one":"move","max_pops":null,"blocked_six":"pop_again","exact_finish":false,"double_trouble":false,"warps":false,"power_die":false,"first":"youngest","play_on":false,"teams":false,"pegs":1,"head_start":true,"safe_start":false,"empty_track":"any_number"},"seats":[{"colour":"red","name":"Gran","animal":"dog","holder":"a5c5024bffc4cb595c3b1b54d4056024c7c57e58ee79a632f2dce70e86c24212","bot":null,"little":false,"head_start":null},{"colour":"blue","name":"Sam","animal":null,"holder":"a5c5024bffc4cb595c3b1b54d4056024c7c57e58ee79a632f2dce70e86c24212","bot":null,"little":false,"head_start":null}],"pace":"instant","hints":true,"first":"red"}',1.79862156804036235806e+09);
INSERT INTO "commands" VALUES('u9aub26dbkgh',2,'a5c5024bffc4cb59:416cbf4175ab','pop','{"kind":"pop","die":6}',1.79862156817002773285e+09);
INSERT INTO "commands" VALUES('u9aub26dbkgh',3,'a5c5024bffc4cb59:a376c6d39f4f','move','{"kind":"move","source":"0"}',1.798621568195972681e+09);
INSERT INTO "commands" VALUES('u9aub26dbkgh',4,'a5c5024bffc4cb59:d17b896b262d','pop','{"kind":"pop","die":6}',1.79862156820667648312e+09);
INSERT INTO "commands" VALUES('u9aub26dbkgh',5,'a5c5024bffc4cb59:e917e9e8c6db','move','{"kind":"move","source":"6"}',1.79862156822591137891e+09);
INSERT INTO "commands" VALUES('u9aub26dbkgh',6,'a5c5024bffc4cb59:c1eb48a76ee4','pop','{"kind":"pop","die":6}',1.79862156824982857708e+09);
INSERT INTO "commands" VALUES('u9aub26dbkgh',7,'a5c5024bffc4cb59:4b5dedfa4fe0','move','{"kind":"move","source":"12"}',1.79862156826380777357e+09);
INSERT INTO "commands" VALUES('u9aub26dbkgh',8,'a5c5024bffc4cb59:e17a41dac8da','pop','{"kind":"pop","die":6}',1.79862156827326488501e+09);
INSERT INTO "commands" VALUES('u9aub26dbkgh',9,'a5c5024bffc4cb59:f7628512f3a1','move','{"kind":"move","source":"18"}',1.79862156828341364853e+09);
INSERT INTO "commands" VALUES('u9aub26dbkgh',10,'a5c5024bffc4cb59:ccbffd09b2b6','pop','{"kind":"pop","die":6}',1.79862156830381774907e+09);
INSERT INTO "commands" VALUES('u9aub26dbkgh',11,'a5c5024bffc4cb59:ce30fd855990','move','{"kind":"move","source":"24"}',1.79862156832320976254e+09);
INSERT INTO "commands" VALUES('axge8yp7dg5f',1,NULL,'create','{"kind":"create","creator":"a5f0e3b44d578d49ca1a9af7c9b892e2d23548aae1071b765b8c406dd593431e","options":{"one":"move","max_pops":null,"blocked_six":"pop_again","exact_finish":false,"double_trouble":false,"warps":false,"power_die":false,"first":"youngest","play_on":false,"teams":false,"pegs":1,"head_start":true,"safe_start":false,"empty_track":"any_number"},"seats":[{"colour":"red","name":"Sam","animal":null,"holder":"a5f0e3b44d578d49ca1a9af7c9b892e2d23548aae1071b765b8c406dd593431e","bot":null,"little":false,"head_start":null},{"colour":"blue","name":"Gran","animal":"dog","holder":"a5f0e3b44d578d49ca1a9af7c9b892e2d23548aae1071b765b8c406dd593431e","bot":null,"little":false,"head_start":null}],"pace":"instant","hints":true,"first":"red"}',1.79862156904186463353e+09);
INSERT INTO "commands" VALUES('axge8yp7dg5f',2,'a5f0e3b44d578d49:57742089c5a5','pop','{"kind":"pop","die":6}',1.79862156913916730873e+09);
INSERT INTO "commands" VALUES('axge8yp7dg5f',3,'a5f0e3b44d578d49:9ba49a73c564','move','{"kind":"move","source":"0"}',1.79862156915570187568e+09);
INSERT INTO "commands" VALUES('axge8yp7dg5f',4,'a5f0e3b44d578d49:efc4f38ec932','pop','{"kind":"pop","die":6}',1.79862156917749786374e+09);
INSERT INTO "commands" VALUES('axge8yp7dg5f',5,'a5f0e3b44d578d49:4d1f4cae1b7b','move','{"kind":"move","source":"6"}',1.79862156919675564769e+09);
INSERT INTO "commands" VALUES('axge8yp7dg5f',6,'a5f0e3b44d578d49:f74e4a844fbe','pop','{"kind":"pop","die":6}',1.79862156920713973052e+09);
INSERT INTO "commands" VALUES('axge8yp7dg5f',7,'a5f0e3b44d578d49:e29aff6079d8','move','{"kind":"move","source":"12"}',1.79862156923147344586e+09);
INSERT INTO "commands" VALUES('axge8yp7dg5f',8,'a5f0e3b44d578d49:039a6f13a5ad','pop','{"kind":"pop","die":6}',1.79862156925001788138e+09);
INSERT INTO "commands" VALUES('axge8yp7dg5f',9,'a5f0e3b44d578d49:6f3c9d779efa','move','{"kind":"move","source":"18"}',1.79862156926419711113e+09);
INSERT INTO "commands" VALUES('axge8yp7dg5f',10,'a5f0e3b44d578d49:0118450dccef','pop','{"kind":"pop","die":6}',1.79862156928320169454e+09);
INSERT INTO "commands" VALUES('axge8yp7dg5f',11,'a5f0e3b44d578d49:957e1eaf01f0','move','{"kind":"move","source":"24"}',1.79862156930195951458e+09);
CREATE TABLE games (
	id VARCHAR(32) NOT NULL, 
	code VARCHAR(16) NOT NULL, 
	PRIMARY KEY (id), 
	UNIQUE (code)
);
INSERT INTO "games" VALUES('n6s4wk6bw473','429809391');
INSERT INTO "games" VALUES('ebsk4bkmuza2','748560003');
INSERT INTO "games" VALUES('abyb44cjnn5n','603326136');
INSERT INTO "games" VALUES('u9aub26dbkgh','941865869');
INSERT INTO "games" VALUES('axge8yp7dg5f','041759864');
CREATE TABLE glances (
	game VARCHAR(32) NOT NULL, 
	first INTEGER NOT NULL, 
	version INTEGER NOT NULL, 
	digest VARCHAR(8) NOT NULL, 
	glance TEXT NOT NULL, 
	PRIMARY KEY (game), 
	FOREIGN KEY(game) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "glances" VALUES('ebsk4bkmuza2',1,11,'0ae27cc9','{"seating":{"version":11,"round":1,"creator":"d75e97f37eeadcf7cca3450a014effb1a22f5db5c2310d1229721182f72c80f8","options":{"one":"move","max_pops":null,"blocked_six":"pop_again","exact_finish":false,"double_trouble":false,"warps":false,"power_die":false,"first":"youngest","play_on":false,"teams":false,"pegs":1,"head_start":true,"safe_start":false,"empty_track":"any_number","third_six":"plays","lane":"free","must_enter":false,"must_bump":false,"bump_pops":false},"edition":null,"rules_name":null,"chairs":[{"colour":"red","name":"","animal":"fox","holder":"d75e97f37eeadcf7cca3450a014effb1a22f5db5c2310d1229721182f72c80f8","bot":null,"little":false,"head_start":null,"personal":true,"lent_while_away":false,"program":false,"lost_by":null},{"colour":"blue","name":"Olivia","animal":"cat","holder":"d75e97f37eeadcf7cca3450a014effb1a22f5db5c2310d1229721182f72c80f8","bot":null,"little":true,"head_start":null,"personal":true,"lent_while_away":false,"program":false,"lost_by":null}],"pace":"instant","hints":true,"timer":0,"first":"red","wins":{"fox":1},"lobby":false,"own_dice":false},"finishers":[{"colour":"red","name":"","animal":"fox","holder":"d75e97f37eeadcf7cca3450a014effb1a22f5db5c2310d1229721182f72c80f8","bot":null,"little":false,"head_start":null,"personal":true,"lent_while_away":false,"program":false,"lost_by":null},{"colour":"blue","name":"Olivia","animal":"cat","holder":"d75e97f37eeadcf7cca3450a014effb1a22f5db5c2310d1229721182f72c80f8","bot":null,"little":true,"head_start":null,"personal":true,"lent_while_away":false,"program":false,"lost_by":null}],"progress":{"phase":"over","turn":null,"bot_is_due":false,"closed":false,"paused":false,"anyone_moved":true,"won":true,"best":["red"]}}
3f925123');
INSERT INTO "glances" VALUES('n6s4wk6bw473',23,33,'fbe99e18','{"seating":{"version":33,"round":3,"creator":"d75e97f37eeadcf7cca3450a014effb1a22f5db5c2310d1229721182f72c80f8","options":{"one":"move","max_pops":null,"blocked_six":"pop_again","exact_finish":false,"double_trouble":false,"warps":false,"power_die":false,"first":"youngest","play_on":false,"teams":false,"pegs":1,"head_start":true,"safe_start":false,"empty_track":"any_number","third_six":"plays","lane":"free","must_enter":false,"must_bump":false,"bump_pops":false},"edition":null,"rules_name":null,"chairs":[{"colour":"red","name":"Olivia","animal":"cat","holder":"d75e97f37eeadcf7cca3450a014effb1a22f5db5c2310d1229721182f72c80f8","bot":null,"little":true,"head_start":null,"personal":true,"lent_while_away":false,"program":false,"lost_by":null},{"colour":"blue","name":"","animal":null,"holder":null,"bot":"bumper","little":false,"head_start":null,"personal":false,"lent_while_away":false,"program":false,"lost_by":null}],"pace":"instant","hints":true,"timer":0,"first":"red","wins":{"olivia":3},"lobby":false,"own_dice":false},"finishers":[{"colour":"red","name":"Olivia","animal":"cat","holder":"d75e97f37eeadcf7cca3450a014effb1a22f5db5c2310d1229721182f72c80f8","bot":null,"little":true,"head_start":null,"personal":true,"lent_while_away":false,"program":false,"lost_by":null},{"colour":"blue","name":"","animal":null,"holder":null,"bot":"bumper","little":false,"head_start":null,"personal":false,"lent_while_away":false,"program":false,"lost_by":null}],"progress":{"phase":"over","turn":null,"bot_is_due":false,"closed":false,"paused":false,"anyone_moved":true,"won":true,"best":["red"]}}
20fa851c');
INSERT INTO "glances" VALUES('abyb44cjnn5n',1,11,'caec5e71','{"seating":{"version":11,"round":1,"creator":"d75e97f37eeadcf7cca3450a014effb1a22f5db5c2310d1229721182f72c80f8","options":{"one":"move","max_pops":null,"blocked_six":"pop_again","exact_finish":false,"double_trouble":false,"warps":false,"power_die":false,"first":"youngest","play_on":false,"teams":false,"pegs":1,"head_start":true,"safe_start":false,"empty_track":"any_number","third_six":"plays","lane":"free","must_enter":false,"must_bump":false,"bump_pops":false},"edition":null,"rules_name":null,"chairs":[{"colour":"red","name":"Jos\u00e9","animal":"owl","holder":"d75e97f37eeadcf7cca3450a014effb1a22f5db5c2310d1229721182f72c80f8","bot":null,"little":false,"head_start":null,"personal":true,"lent_while_away":false,"program":false,"lost_by":null},{"colour":"blue","name":"","animal":null,"holder":null,"bot":"gentle","little":false,"head_start":null,"personal":false,"lent_while_away":false,"program":false,"lost_by":null}],"pace":"instant","hints":true,"timer":0,"first":"red","wins":{"jos\u00e9":1},"lobby":false,"own_dice":false},"finishers":[{"colour":"red","name":"Jos\u00e9","animal":"owl","holder":"d75e97f37eeadcf7cca3450a014effb1a22f5db5c2310d1229721182f72c80f8","bot":null,"little":false,"head_start":null,"personal":true,"lent_while_away":false,"program":false,"lost_by":null},{"colour":"blue","name":"","animal":null,"holder":null,"bot":"gentle","little":false,"head_start":null,"personal":false,"lent_while_away":false,"program":false,"lost_by":null}],"progress":{"phase":"over","turn":null,"bot_is_due":false,"closed":false,"paused":false,"anyone_moved":true,"won":true,"best":["red"]}}
be1e2dc2');
INSERT INTO "glances" VALUES('u9aub26dbkgh',1,11,'a70c79e7','{"seating":{"version":11,"round":1,"creator":"a5c5024bffc4cb595c3b1b54d4056024c7c57e58ee79a632f2dce70e86c24212","options":{"one":"move","max_pops":null,"blocked_six":"pop_again","exact_finish":false,"double_trouble":false,"warps":false,"power_die":false,"first":"youngest","play_on":false,"teams":false,"pegs":1,"head_start":true,"safe_start":false,"empty_track":"any_number","third_six":"plays","lane":"free","must_enter":false,"must_bump":false,"bump_pops":false},"edition":null,"rules_name":null,"chairs":[{"colour":"red","name":"Gran","animal":"dog","holder":"a5c5024bffc4cb595c3b1b54d4056024c7c57e58ee79a632f2dce70e86c24212","bot":null,"little":false,"head_start":null,"personal":true,"lent_while_away":false,"program":false,"lost_by":null},{"colour":"blue","name":"Sam","animal":null,"holder":"a5c5024bffc4cb595c3b1b54d4056024c7c57e58ee79a632f2dce70e86c24212","bot":null,"little":false,"head_start":null,"personal":true,"lent_while_away":false,"program":false,"lost_by":null}],"pace":"instant","hints":true,"timer":0,"first":"red","wins":{"gran":1},"lobby":false,"own_dice":false},"finishers":[{"colour":"red","name":"Gran","animal":"dog","holder":"a5c5024bffc4cb595c3b1b54d4056024c7c57e58ee79a632f2dce70e86c24212","bot":null,"little":false,"head_start":null,"personal":true,"lent_while_away":false,"program":false,"lost_by":null},{"colour":"blue","name":"Sam","animal":null,"holder":"a5c5024bffc4cb595c3b1b54d4056024c7c57e58ee79a632f2dce70e86c24212","bot":null,"little":false,"head_start":null,"personal":true,"lent_while_away":false,"program":false,"lost_by":null}],"progress":{"phase":"over","turn":null,"bot_is_due":false,"closed":false,"paused":false,"anyone_moved":true,"won":true,"best":["red"]}}
d2fab9f9');
INSERT INTO "glances" VALUES('axge8yp7dg5f',1,11,'68aed9ed','{"seating":{"version":11,"round":1,"creator":"a5f0e3b44d578d49ca1a9af7c9b892e2d23548aae1071b765b8c406dd593431e","options":{"one":"move","max_pops":null,"blocked_six":"pop_again","exact_finish":false,"double_trouble":false,"warps":false,"power_die":false,"first":"youngest","play_on":false,"teams":false,"pegs":1,"head_start":true,"safe_start":false,"empty_track":"any_number","third_six":"plays","lane":"free","must_enter":false,"must_bump":false,"bump_pops":false},"edition":null,"rules_name":null,"chairs":[{"colour":"red","name":"Sam","animal":null,"holder":"a5f0e3b44d578d49ca1a9af7c9b892e2d23548aae1071b765b8c406dd593431e","bot":null,"little":false,"head_start":null,"personal":true,"lent_while_away":false,"program":false,"lost_by":null},{"colour":"blue","name":"Gran","animal":"dog","holder":"a5f0e3b44d578d49ca1a9af7c9b892e2d23548aae1071b765b8c406dd593431e","bot":null,"little":false,"head_start":null,"personal":true,"lent_while_away":false,"program":false,"lost_by":null}],"pace":"instant","hints":true,"timer":0,"first":"red","wins":{"sam":1},"lobby":false,"own_dice":false},"finishers":[{"colour":"red","name":"Sam","animal":null,"holder":"a5f0e3b44d578d49ca1a9af7c9b892e2d23548aae1071b765b8c406dd593431e","bot":null,"little":false,"head_start":null,"personal":true,"lent_while_away":false,"program":false,"lost_by":null},{"colour":"blue","name":"Gran","animal":"dog","holder":"a5f0e3b44d578d49ca1a9af7c9b892e2d23548aae1071b765b8c406dd593431e","bot":null,"little":false,"head_start":null,"personal":true,"lent_while_away":false,"program":false,"lost_by":null}],"progress":{"phase":"over","turn":null,"bot_is_due":false,"closed":false,"paused":false,"anyone_moved":true,"won":true,"best":["red"]}}
d93631bf');
CREATE TABLE members (
	game VARCHAR(32) NOT NULL, 
	device VARCHAR(64) NOT NULL, 
	PRIMARY KEY (game, device), 
	FOREIGN KEY(game) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "members" VALUES('n6s4wk6bw473','d75e97f37eeadcf7cca3450a014effb1a22f5db5c2310d1229721182f72c80f8');
INSERT INTO "members" VALUES('ebsk4bkmuza2','d75e97f37eeadcf7cca3450a014effb1a22f5db5c2310d1229721182f72c80f8');
INSERT INTO "members" VALUES('abyb44cjnn5n','d75e97f37eeadcf7cca3450a014effb1a22f5db5c2310d1229721182f72c80f8');
INSERT INTO "members" VALUES('u9aub26dbkgh','a5c5024bffc4cb595c3b1b54d4056024c7c57e58ee79a632f2dce70e86c24212');
INSERT INTO "members" VALUES('axge8yp7dg5f','a5f0e3b44d578d49ca1a9af7c9b892e2d23548aae1071b765b8c406dd593431e');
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
INSERT INTO "rounds" VALUES('n6s4wk6bw473',2,12,'{"version":12,"round":2,"creator":"d75e97f37eeadcf7cca3450a014effb1a22f5db5c2310d1229721182f72c80f8","options":{"one":"move","max_pops":null,"blocked_six":"pop_again","exact_finish":false,"double_trouble":false,"warps":false,"power_die":false,"first":"youngest","play_on":false,"teams":false,"pegs":1,"head_start":true,"safe_start":false,"empty_track":"any_number","third_six":"plays","lane":"free","must_enter":false,"must_bump":false,"bump_pops":false},"edition":null,"rules_name":null,"chairs":[{"colour":"red","name":"Olivia","animal":"cat","holder":"d75e97f37eeadcf7cca3450a014effb1a22f5db5c2310d1229721182f72c80f8","bot":null,"little":true,"head_start":null,"personal":true,"lent_while_away":false,"program":false,"lost_by":null},{"colour":"blue","name":"","animal":null,"holder":null,"bot":"bumper","little":false,"head_start":null,"personal":false,"lent_while_away":false,"program":false,"lost_by":null}],"pace":"instant","hints":true,"timer":0,"first":"red","wins":{"olivia":1},"lobby":false,"own_dice":false}
45e424b1');
INSERT INTO "rounds" VALUES('n6s4wk6bw473',3,23,'{"version":23,"round":3,"creator":"d75e97f37eeadcf7cca3450a014effb1a22f5db5c2310d1229721182f72c80f8","options":{"one":"move","max_pops":null,"blocked_six":"pop_again","exact_finish":false,"double_trouble":false,"warps":false,"power_die":false,"first":"youngest","play_on":false,"teams":false,"pegs":1,"head_start":true,"safe_start":false,"empty_track":"any_number","third_six":"plays","lane":"free","must_enter":false,"must_bump":false,"bump_pops":false},"edition":null,"rules_name":null,"chairs":[{"colour":"red","name":"Olivia","animal":"cat","holder":"d75e97f37eeadcf7cca3450a014effb1a22f5db5c2310d1229721182f72c80f8","bot":null,"little":true,"head_start":null,"personal":true,"lent_while_away":false,"program":false,"lost_by":null},{"colour":"blue","name":"","animal":null,"holder":null,"bot":"bumper","little":false,"head_start":null,"personal":false,"lent_while_away":false,"program":false,"lost_by":null}],"pace":"instant","hints":true,"timer":0,"first":"red","wins":{"olivia":2},"lobby":false,"own_dice":false}
29684a04');
CREATE TABLE shelves (
	device VARCHAR(64) NOT NULL, 
	game VARCHAR(32) NOT NULL, 
	version INTEGER NOT NULL, 
	cards TEXT NOT NULL, 
	at DOUBLE NOT NULL, 
	PRIMARY KEY (device, game)
);
INSERT INTO "shelves" VALUES('d75e97f37eeadcf7cca3450a014effb1a22f5db5c2310d1229721182f72c80f8','6cw5waeeqnq3',22,'[{"key":"name:olivai","name":"Olivai","animal":"cat","colour":"red","little":true,"games":2,"wins":2,"beaten":["gentle"],"stickers":["finish","sixes","unbumped","win"]}]',1.79862156508551168437e+09);
INSERT INTO "shelves" VALUES('d75e97f37eeadcf7cca3450a014effb1a22f5db5c2310d1229721182f72c80f8','n6s4wk6bw473',22,'[{"key":"name:olivia","name":"Olivia","animal":"cat","colour":"red","little":true,"games":2,"wins":2,"beaten":["bumper"],"stickers":["finish","sixes","unbumped","win"]}]',1.79862156615062165256e+09);
INSERT INTO "shelves" VALUES('d75e97f37eeadcf7cca3450a014effb1a22f5db5c2310d1229721182f72c80f8','ebsk4bkmuza2',11,'[{"key":"name:olivia","name":"Olivia","animal":"cat","colour":"blue","little":true,"games":1,"wins":0,"beaten":[],"stickers":[]},{"key":"animal:fox","name":"","animal":"fox","colour":"red","little":false,"games":1,"wins":1,"beaten":[],"stickers":["finish","sixes","unbumped","win"]}]',1.79862156650897145274e+09);
INSERT INTO "shelves" VALUES('a5c5024bffc4cb595c3b1b54d4056024c7c57e58ee79a632f2dce70e86c24212','buav43eqdyy2',11,'[{"key":"name:gran","name":"Gran","animal":"dog","colour":"red","little":false,"games":1,"wins":1,"beaten":["gentle"],"stickers":["finish","sixes","unbumped","win"]}]',1.79862156789151835445e+09);
INSERT INTO "shelves" VALUES('a5c5024bffc4cb595c3b1b54d4056024c7c57e58ee79a632f2dce70e86c24212','u9aub26dbkgh',11,'[{"key":"name:sam","name":"Sam","animal":null,"colour":"blue","little":false,"games":1,"wins":0,"beaten":[],"stickers":[]},{"key":"name:gran","name":"Gran","animal":"dog","colour":"red","little":false,"games":1,"wins":1,"beaten":[],"stickers":["finish","sixes","unbumped","win"]}]',1.79862156832320976254e+09);
INSERT INTO "shelves" VALUES('a5f0e3b44d578d49ca1a9af7c9b892e2d23548aae1071b765b8c406dd593431e','vuf52qnu8xwa',11,'[{"key":"name:gran","name":"gran","animal":"dog","colour":"red","little":false,"games":1,"wins":1,"beaten":["bumper"],"stickers":["finish","sixes","unbumped","win"]}]',1.79862156887965679175e+09);
CREATE TABLE trouble_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT trouble_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "trouble_version" VALUES('3');
CREATE INDEX ix_members_device ON members (device);
COMMIT;

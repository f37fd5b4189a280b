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
INSERT INTO "commands" VALUES('4v52h8rh5a2s',1,NULL,'create','{"kind":"create","creator":"d75e97f37eeadcf7cca3450a014effb1a22f5db5c2310d1229721182f72c80f8","options":{"one":"others_enter","max_pops":2,"blocked_six":"end_turn","exact_finish":false,"double_trouble":true,"warps":false,"power_die":true,"first":"youngest","play_on":false,"teams":false,"pegs":2,"head_start":true,"safe_start":false},"seats":[{"colour":"red","name":"Jos\u00e9","animal":"fox","holder":"d75e97f37eeadcf7cca3450a014effb1a22f5db5c2310d1229721182f72c80f8","bot":null,"lent_while_away":false,"program":false},{"colour":"green","name":"Green","animal":null,"holder":null,"bot":null,"lent_while_away":false,"program":false},{"colour":"blue","name":"Blue","animal":null,"holder":null,"bot":null,"lent_while_away":false,"program":false},{"colour":"yellow","name":"Yellow","animal":null,"holder":null,"bot":null,"lent_while_away":false,"program":false}],"pace":"instant","hints":true,"first":"red"}',1.79820113117334628104e+09);
INSERT INTO "commands" VALUES('4v52h8rh5a2s',2,'f4791c544f7790af:2067d249b80d','sit','{"kind":"sit","colour":"green","holder":"f4791c544f7790afc82cb8f9ad51345320f46de561317d0c0d7fa0097d88d485","program":false,"name":"Bo","animal":"owl"}',1.7982011312259597778e+09);
INSERT INTO "commands" VALUES('4v52h8rh5a2s',3,'d75e97f37eeadcf7:8854297381ea','remove','{"kind":"remove","colour":"yellow"}',1.79820113125242567065e+09);
INSERT INTO "commands" VALUES('4v52h8rh5a2s',4,'d75e97f37eeadcf7:dcbb674e87d4','sit','{"kind":"sit","colour":"blue","holder":"d75e97f37eeadcf7cca3450a014effb1a22f5db5c2310d1229721182f72c80f8","program":false,"name":"Cy","animal":null}',1.79820113125751042358e+09);
INSERT INTO "commands" VALUES('4v52h8rh5a2s',5,'d75e97f37eeadcf7:5860843ebd35','pause','{"kind":"pause"}',1.79820113127953815461e+09);
INSERT INTO "commands" VALUES('4v52h8rh5a2s',6,'d75e97f37eeadcf7:d90e1e882923','resume','{"kind":"resume"}',1.79820113128712987904e+09);
INSERT INTO "commands" VALUES('4v52h8rh5a2s',7,'d75e97f37eeadcf7:ae3a0bc76100','adjust','{"kind":"adjust","pace":"instant","hints":true}',1.79820113129799723627e+09);
INSERT INTO "commands" VALUES('4v52h8rh5a2s',8,'d75e97f37eeadcf7:92f93928e031','open','{"kind":"open","colour":"green"}',1.79820113131112623212e+09);
INSERT INTO "commands" VALUES('4v52h8rh5a2s',9,'d75e97f37eeadcf7:4216008b52af','sit','{"kind":"sit","colour":"green","holder":"d75e97f37eeadcf7cca3450a014effb1a22f5db5c2310d1229721182f72c80f8","program":false,"name":"Bo","animal":"owl"}',1.79820113132089781757e+09);
INSERT INTO "commands" VALUES('4v52h8rh5a2s',10,'d75e97f37eeadcf7:b974a11bc6a3','lend','{"kind":"lend","colour":"blue","bot":"tactical","away":false}',1.79820113133283495908e+09);
INSERT INTO "commands" VALUES('4v52h8rh5a2s',11,'d75e97f37eeadcf7:7fbe9d80bebb','reclaim','{"kind":"reclaim","colour":"blue"}',1.79820113134033322333e+09);
INSERT INTO "commands" VALUES('4v52h8rh5a2s',12,'d75e97f37eeadcf7:e001bb496685','pop','{"kind":"pop","die":6,"power":"blank"}',1.79820113137299466134e+09);
INSERT INTO "commands" VALUES('4v52h8rh5a2s',13,'d75e97f37eeadcf7:37ba89b141dc','move','{"kind":"move","source":"0"}',1.79820113140370440481e+09);
INSERT INTO "commands" VALUES('4v52h8rh5a2s',14,'d75e97f37eeadcf7:7582d4105af9','pop','{"kind":"pop","die":1,"power":"shield"}',1.79820113143998599049e+09);
INSERT INTO "commands" VALUES('4v52h8rh5a2s',15,'d75e97f37eeadcf7:bd124431a484','pop','{"kind":"pop","die":5,"power":"blank"}',1.79820113147507333758e+09);
INSERT INTO "commands" VALUES('4v52h8rh5a2s',16,'d75e97f37eeadcf7:19fbecb4026b','move','{"kind":"move","source":"0"}',1.79820113151605510707e+09);
INSERT INTO "commands" VALUES('4v52h8rh5a2s',17,'d75e97f37eeadcf7:5f3a48475acd','pop','{"kind":"pop","die":3,"power":"blank"}',1.79820113154769825941e+09);
INSERT INTO "commands" VALUES('4v52h8rh5a2s',18,'d75e97f37eeadcf7:d2ff91616eab','move','{"kind":"move","source":"0"}',1.79820113158813118942e+09);
INSERT INTO "commands" VALUES('4v52h8rh5a2s',19,'d75e97f37eeadcf7:a15bcb63fde2','pop','{"kind":"pop","die":4,"power":"start"}',1.79820113161949539188e+09);
INSERT INTO "commands" VALUES('4v52h8rh5a2s',20,'d75e97f37eeadcf7:0652090b449c','hint','{"kind":"hint","source":"3","advice":"Step 3 to 7. Gets away from Bo, 5 behind you.","why":"Gets away from Bo, 5 behind you"}',1.79820113169353532796e+09);
INSERT INTO "commands" VALUES('4v52h8rh5a2s',21,'d75e97f37eeadcf7:16f9bb2f8aa2','move','{"kind":"move","source":"3"}',1.79820113170503020289e+09);
INSERT INTO "commands" VALUES('4v52h8rh5a2s',22,'d75e97f37eeadcf7:cbf0776352f6','take_back','{"kind":"take_back"}',1.79820113170843577385e+09);
INSERT INTO "commands" VALUES('4v52h8rh5a2s',23,'d75e97f37eeadcf7:9ce27ca4aae1','move','{"kind":"move","source":"3"}',1.79820113173586320874e+09);
INSERT INTO "commands" VALUES('4v52h8rh5a2s',24,'d75e97f37eeadcf7:5447265a5047','pop','{"kind":"pop","die":1,"power":"blank"}',1.79820113177688956258e+09);
INSERT INTO "commands" VALUES('4v52h8rh5a2s',25,'d75e97f37eeadcf7:7a80a7cda294','pop','{"kind":"pop","die":6,"power":"blank"}',1.79820113181735229492e+09);
INSERT INTO "commands" VALUES('4v52h8rh5a2s',26,'d75e97f37eeadcf7:2359835619f9','move','{"kind":"move","source":"5"}',1.79820113185014224047e+09);
INSERT INTO "commands" VALUES('4v52h8rh5a2s',27,'d75e97f37eeadcf7:747573e31b99','pop','{"kind":"pop","die":5,"power":"blank"}',1.79820113188648295402e+09);
INSERT INTO "commands" VALUES('4v52h8rh5a2s',28,'d75e97f37eeadcf7:4dcc01e4fcae','move','{"kind":"move","source":"11"}',1.79820113192087697984e+09);
INSERT INTO "commands" VALUES('4v52h8rh5a2s',29,'d75e97f37eeadcf7:e73bdbf8db31','pop','{"kind":"pop","die":3,"power":"start"}',1.79820113195978569984e+09);
INSERT INTO "commands" VALUES('4v52h8rh5a2s',30,'d75e97f37eeadcf7:7b63dfc19921','move','{"kind":"move","source":"7"}',1.79820113199679088595e+09);
INSERT INTO "commands" VALUES('4v52h8rh5a2s',31,'d75e97f37eeadcf7:505b4e69bf7e','pop','{"kind":"pop","die":2,"power":"shield"}',1.79820113204397845265e+09);
INSERT INTO "commands" VALUES('4v52h8rh5a2s',32,'d75e97f37eeadcf7:0e66da19a314','move','{"kind":"move","source":"10"}',1.79820113207646799084e+09);
INSERT INTO "commands" VALUES('4v52h8rh5a2s',33,'d75e97f37eeadcf7:4fc7691947b8','pop','{"kind":"pop","die":6,"power":"blank"}',1.79820113211158084864e+09);
INSERT INTO "commands" VALUES('4v52h8rh5a2s',34,'d75e97f37eeadcf7:085c6d619284','move','{"kind":"move","source":"6"}',1.79820113224576830866e+09);
INSERT INTO "commands" VALUES('4v52h8rh5a2s',35,'d75e97f37eeadcf7:80eefc1389e2','pop','{"kind":"pop","die":1,"power":"boost"}',1.79820113227984786034e+09);
INSERT INTO "commands" VALUES('4v52h8rh5a2s',36,'d75e97f37eeadcf7:1f087662a0d5','pop','{"kind":"pop","die":6,"power":"blank"}',1.79820113231985688213e+09);
INSERT INTO "commands" VALUES('4v52h8rh5a2s',37,'d75e97f37eeadcf7:9778f0f69e2a','move','{"kind":"move","source":"16"}',1.79820113235826587677e+09);
INSERT INTO "commands" VALUES('4v52h8rh5a2s',38,'d75e97f37eeadcf7:9a88d18916a4','pop','{"kind":"pop","die":2,"power":"blank"}',1.79820113239421701433e+09);
INSERT INTO "commands" VALUES('4v52h8rh5a2s',39,'d75e97f37eeadcf7:ab7e20630e66','move','{"kind":"move","source":"22"}',1.79820113243130445474e+09);
INSERT INTO "commands" VALUES('4v52h8rh5a2s',40,'d75e97f37eeadcf7:f92cce58755f','pop','{"kind":"pop","die":1,"power":"blank"}',1.79820113255974912643e+09);
INSERT INTO "commands" VALUES('4v52h8rh5a2s',41,'d75e97f37eeadcf7:aed5bc4bb5f7','pop','{"kind":"pop","die":3,"power":"blank"}',1.79820113260206151007e+09);
INSERT INTO "commands" VALUES('4v52h8rh5a2s',42,'d75e97f37eeadcf7:e74febcf9edf','move','{"kind":"move","source":"12"}',1.79820113264052104957e+09);
INSERT INTO "commands" VALUES('4v52h8rh5a2s',43,'d75e97f37eeadcf7:2c447bedb944','pop','{"kind":"pop","die":2,"power":"blank"}',1.79820113267633724211e+09);
INSERT INTO "commands" VALUES('4v52h8rh5a2s',44,'d75e97f37eeadcf7:ff61e8941c64','move','{"kind":"move","source":"24"}',1.79820113271252179148e+09);
INSERT INTO "commands" VALUES('4v52h8rh5a2s',45,'d75e97f37eeadcf7:a6927c4458fc','pop','{"kind":"pop","die":2,"power":"blank"}',1.79820113285172128673e+09);
INSERT INTO "commands" VALUES('4v52h8rh5a2s',46,'d75e97f37eeadcf7:9a17e3581565','move','{"kind":"move","source":"12"}',1.79820113289019417766e+09);
INSERT INTO "commands" VALUES('4v52h8rh5a2s',47,'d75e97f37eeadcf7:1597c485d9d5','pop','{"kind":"pop","die":2,"power":"blank"}',1.79820113292167854312e+09);
INSERT INTO "commands" VALUES('4v52h8rh5a2s',48,'d75e97f37eeadcf7:0eed28147de4','move','{"kind":"move","source":"15"}',1.79820113304947280883e+09);
INSERT INTO "commands" VALUES('4v52h8rh5a2s',49,'d75e97f37eeadcf7:550fc1a5ec40','pop','{"kind":"pop","die":6,"power":"boost"}',1.79820113309014987948e+09);
INSERT INTO "commands" VALUES('4v52h8rh5a2s',50,'d75e97f37eeadcf7:5d7966bae8e8','move','{"kind":"move","source":"17"}',1.79820113311941576e+09);
INSERT INTO "commands" VALUES('4v52h8rh5a2s',51,'d75e97f37eeadcf7:f649100041fc','pop','{"kind":"pop","die":4,"power":"blank"}',1.79820113315247273448e+09);
INSERT INTO "commands" VALUES('4v52h8rh5a2s',52,'d75e97f37eeadcf7:5f9e3a1ac6ed','move','{"kind":"move","source":"26"}',1.79820113318654608725e+09);
INSERT INTO "commands" VALUES('4v52h8rh5a2s',53,'d75e97f37eeadcf7:b840d4503274','pop','{"kind":"pop","die":6,"power":"shield"}',1.79820113323820757861e+09);
INSERT INTO "commands" VALUES('4v52h8rh5a2s',54,'d75e97f37eeadcf7:8e6c9a398040','move','{"kind":"move","source":"14"}',1.79820113335414838787e+09);
INSERT INTO "commands" VALUES('4v52h8rh5a2s',55,'d75e97f37eeadcf7:65a9f086cd2e','pop','{"kind":"pop","die":1,"power":"blank"}',1.79820113338728117943e+09);
INSERT INTO "commands" VALUES('4v52h8rh5a2s',56,'d75e97f37eeadcf7:04e4188447cb','pop','{"kind":"pop","die":5,"power":"start"}',1.79820113342244720456e+09);
INSERT INTO "commands" VALUES('4v52h8rh5a2s',57,'d75e97f37eeadcf7:ca08322e21f0','move','{"kind":"move","source":"25"}',1.79820113346423029899e+09);
INSERT INTO "commands" VALUES('4v52h8rh5a2s',58,'d75e97f37eeadcf7:28c1ab266c99','pop','{"kind":"pop","die":6,"power":"blank"}',1.79820113349624872206e+09);
INSERT INTO "commands" VALUES('4v52h8rh5a2s',59,'d75e97f37eeadcf7:24f0e19a214c','move','{"kind":"move","source":"0"}',1.79820113352940297128e+09);
INSERT INTO "commands" VALUES('4v52h8rh5a2s',60,'d75e97f37eeadcf7:f693dbecfd63','pop','{"kind":"pop","die":5,"power":"start"}',1.79820113356335735321e+09);
INSERT INTO "commands" VALUES('4v52h8rh5a2s',61,'d75e97f37eeadcf7:334c66f20c36','move','{"kind":"move","source":"6"}',1.7982011335944783687e+09);
INSERT INTO "commands" VALUES('4v52h8rh5a2s',62,'d75e97f37eeadcf7:c0c2db3c6b92','pop','{"kind":"pop","die":2,"power":"boost"}',1.79820113362511444093e+09);
INSERT INTO "commands" VALUES('4v52h8rh5a2s',63,'d75e97f37eeadcf7:98231ed16707','move','{"kind":"move","source":"20"}',1.79820113365576314925e+09);
INSERT INTO "commands" VALUES('4v52h8rh5a2s',64,'d75e97f37eeadcf7:9a2461e82b4f','pop','{"kind":"pop","die":6,"power":"shield"}',1.79820113368777632716e+09);
INSERT INTO "commands" VALUES('4v52h8rh5a2s',65,'d75e97f37eeadcf7:99390dfbc0a1','move','{"kind":"move","source":"24"}',1.79820113371889352799e+09);
INSERT INTO "commands" VALUES('4v52h8rh5a2s',66,'d75e97f37eeadcf7:4b6db1707eed','pop','{"kind":"pop","die":4,"power":"boost"}',1.79820113374899339677e+09);
INSERT INTO "commands" VALUES('4v52h8rh5a2s',67,'d75e97f37eeadcf7:ac54a58f9af0','move','{"kind":"move","source":"0"}',1.79820113378567314151e+09);
INSERT INTO "commands" VALUES('4v52h8rh5a2s',68,'d75e97f37eeadcf7:61f0f8e7d6d6','pop','{"kind":"pop","die":1,"power":"blank"}',1.79820113382976579661e+09);
INSERT INTO "commands" VALUES('4v52h8rh5a2s',69,'d75e97f37eeadcf7:f5d261a7c189','pop','{"kind":"pop","die":5,"power":"blank"}',1.79820113386886906627e+09);
INSERT INTO "commands" VALUES('4v52h8rh5a2s',70,'d75e97f37eeadcf7:7a36984406d5','move','{"kind":"move","source":"0"}',1.79820113390219664568e+09);
INSERT INTO "commands" VALUES('4v52h8rh5a2s',71,'d75e97f37eeadcf7:f9f4f2e835c5','pop','{"kind":"pop","die":2,"power":"boost"}',1.79820113394002962115e+09);
INSERT INTO "commands" VALUES('4v52h8rh5a2s',72,'d75e97f37eeadcf7:0c4467fa2ab2','move','{"kind":"move","source":"6"}',1.79820113397418665881e+09);
INSERT INTO "commands" VALUES('4v52h8rh5a2s',73,'d75e97f37eeadcf7:6c75aa88dd27','pop','{"kind":"pop","die":5,"power":"start"}',1.79820113400661587719e+09);
INSERT INTO "commands" VALUES('4v52h8rh5a2s',74,'d75e97f37eeadcf7:66348f7ca686','move','{"kind":"move","source":"10"}',1.79820113404662108424e+09);
INSERT INTO "commands" VALUES('4v52h8rh5a2s',75,'d75e97f37eeadcf7:b6d4697a5a9b','pop','{"kind":"pop","die":3,"power":"blank"}',1.79820113408672475809e+09);
INSERT INTO "commands" VALUES('4v52h8rh5a2s',76,'d75e97f37eeadcf7:574b2f9f6312','move','{"kind":"move","source":"11"}',1.79820113412374401086e+09);
INSERT INTO "commands" VALUES('4v52h8rh5a2s',77,'d75e97f37eeadcf7:4ab1379151c6','pop','{"kind":"pop","die":4,"power":"start"}',1798201134.15625);
INSERT INTO "commands" VALUES('4v52h8rh5a2s',78,'d75e97f37eeadcf7:ad6598417985','move','{"kind":"move","source":"5"}',1.79820113419658255578e+09);
INSERT INTO "commands" VALUES('4v52h8rh5a2s',79,'d75e97f37eeadcf7:53ebe1ab6c17','pop','{"kind":"pop","die":4,"power":"blank"}',1.79820113422758126259e+09);
INSERT INTO "commands" VALUES('4v52h8rh5a2s',80,'d75e97f37eeadcf7:f4ccd8128e27','move','{"kind":"move","source":"15"}',1.79820113426611065867e+09);
INSERT INTO "commands" VALUES('4v52h8rh5a2s',81,'d75e97f37eeadcf7:ebfdbf479c49','pop','{"kind":"pop","die":3,"power":"blank"}',1.79820113430376982686e+09);
INSERT INTO "commands" VALUES('4v52h8rh5a2s',82,'d75e97f37eeadcf7:15a76dc79174','move','{"kind":"move","source":"14"}',1.79820113434132242201e+09);
INSERT INTO "commands" VALUES('4v52h8rh5a2s',83,'d75e97f37eeadcf7:7244d6fc8d7f','pop','{"kind":"pop","die":1,"power":"start"}',1.79820113438251924517e+09);
INSERT INTO "commands" VALUES('4v52h8rh5a2s',84,'d75e97f37eeadcf7:feb1972d0c98','pop','{"kind":"pop","die":6,"power":"boost"}',1.79820113442363190654e+09);
INSERT INTO "commands" VALUES('4v52h8rh5a2s',85,'d75e97f37eeadcf7:20a94f22fa38','move','{"kind":"move","source":"9"}',1.79820113445856738084e+09);
INSERT INTO "commands" VALUES('4v52h8rh5a2s',86,'d75e97f37eeadcf7:fa28f0b36340','pop','{"kind":"pop","die":3,"power":"blank"}',1.79820113449321055407e+09);
INSERT INTO "commands" VALUES('4v52h8rh5a2s',87,'d75e97f37eeadcf7:83109091eec6','move','{"kind":"move","source":"17"}',1.79820113453017807001e+09);
INSERT INTO "commands" VALUES('4v52h8rh5a2s',88,'d75e97f37eeadcf7:8c1410918b42','pop','{"kind":"pop","die":4,"power":"shield"}',1.79820113464894437791e+09);
INSERT INTO "commands" VALUES('4v52h8rh5a2s',89,'d75e97f37eeadcf7:5f059c6392e7','move','{"kind":"move","source":"19"}',1.79820113468357276921e+09);
INSERT INTO "commands" VALUES('4v52h8rh5a2s',90,'d75e97f37eeadcf7:aea9a3e87005','pop','{"kind":"pop","die":5,"power":"boost"}',1.79820113472055935857e+09);
INSERT INTO "commands" VALUES('4v52h8rh5a2s',91,'d75e97f37eeadcf7:5e27ad84a88f','move','{"kind":"move","source":"17"}',1.79820113485585188865e+09);
INSERT INTO "commands" VALUES('4v52h8rh5a2s',92,'d75e97f37eeadcf7:ce110142f2dd','pop','{"kind":"pop","die":6,"power":"blank"}',1.79820113488725686072e+09);
INSERT INTO "commands" VALUES('4v52h8rh5a2s',93,'d75e97f37eeadcf7:dab18eb07ddd','move','{"kind":"move","source":"24"}',1.79820113492137217525e+09);
INSERT INTO "commands" VALUES('4v52h8rh5a2s',94,'d75e97f37eeadcf7:47aa6f5b1729','play_on','{"kind":"play_on"}',1.79820113492989349366e+09);
INSERT INTO "commands" VALUES('4v52h8rh5a2s',95,'d75e97f37eeadcf7:80ace83cbb23','pop','{"kind":"pop","die":4,"power":"shield"}',1.79820113504372072225e+09);
INSERT INTO "commands" VALUES('4v52h8rh5a2s',96,'d75e97f37eeadcf7:993ace24f957','end','{"kind":"end"}',1.79820113505173778539e+09);
INSERT INTO "commands" VALUES('4v52h8rh5a2s',97,'d75e97f37eeadcf7:6a64f71871a2','rematch','{"kind":"rematch"}',1.79820113505950546261e+09);
INSERT INTO "commands" VALUES('4v52h8rh5a2s',98,'d75e97f37eeadcf7:9864e9205eb4','pop','{"kind":"pop","die":4,"power":"blank"}',1.79820113506874203678e+09);
INSERT INTO "commands" VALUES('bgstkevvcg9s',1,NULL,'import','{"kind":"import","creator":"d75e97f37eeadcf7cca3450a014effb1a22f5db5c2310d1229721182f72c80f8","options":{"one":"others_enter","max_pops":2,"blocked_six":"end_turn","exact_finish":false,"double_trouble":true,"warps":true,"power_die":true,"first":"highest_pop","play_on":false,"teams":false,"pegs":2,"head_start":false,"safe_start":false},"seats":[{"colour":"red","name":"Jos\u00e9","animal":null,"holder":"d75e97f37eeadcf7cca3450a014effb1a22f5db5c2310d1229721182f72c80f8","bot":null,"lent_while_away":false,"program":false},{"colour":"green","name":"Clever bot","animal":null,"holder":null,"bot":"tactical","lent_while_away":false,"program":false},{"colour":"blue","name":"Grandma Jo","animal":null,"holder":"d75e97f37eeadcf7cca3450a014effb1a22f5db5c2310d1229721182f72c80f8","bot":null,"lent_while_away":false,"program":false}],"pace":"normal","hints":true,"record":{"format":"trouble-record","version":1,"options":{"one":"others_enter","max_pops":2,"blocked_six":"end_turn","exact_finish":false,"double_trouble":true,"warps":true,"power_die":true,"first":"highest_pop","play_on":false,"teams":false,"pegs":2,"head_start":false,"safe_start":false},"seats":[{"colour":"red","name":"Jos\u00e9"},{"colour":"green","name":"Clever bot","bot":"tactical"},{"colour":"blue","name":"Grandma Jo"}],"dice":{"kind":"seeded","seed":4},"opening":[{"colour":"red","die":2},{"colour":"green","die":1},{"colour":"blue","die":3}],"start":"red=H,H green=H,H blue=H,H turn=blue","pops":[{"colour":"blue","die":1,"power":"blank"},{"colour":"red","die":3,"power":"shield","move":"0"},{"colour":"red","die":5,"power":"start","move":"3"},{"colour":"green","die":2,"power":"boost","move":"0"},{"colour":"blue","die":2,"power":"blank"},{"colour":"red","die":1,"power":"blank"},{"colour":"green","die":6,"power":"start","move":"4"},{"colour":"green","die":5,"power":"start","move":"10"},{"colour":"blue","die":2,"power":"blank","move":"0"},{"colour":"red","die":4,"power":"start","move":"8"},{"colour":"green","die":6,"power":"shield","move":"15"},{"colour":"green","die":1,"power":"boost"},{"colour":"blue","die":5,"power":"boost","move":"2"},{"colour":"red","die":2,"power":"blank","move":"12"},{"colour":"green","die":1,"power":"shield"},{"colour":"blue","die":6,"power":"boost","move":"9"},{"colour":"blue","die":2,"power":"shield","move":"17"},{"colour":"red","die":4,"power":"shield","move":"14"},{"colour":"green","die":6,"power":"boost","move":"0"},{"colour":"green","die":3,"power":"boost","move":"8"},{"colour":"blue","die":3,"power":"blank","move":"19"},{"colour":"red","die":2,"power":"start","move":"18"},{"colour":"green","die":1,"power":"blank"},{"colour":"blue","die":4,"power":"blank","move":"0"},{"colour":"red","die":4,"power":"blank","move":"6"},{"colour":"red","die":3,"power":"shield","move":"10"},{"colour":"green","die":2,"power":"blank","move":"21"},{"colour":"blue","die":2,"power":"boost","move":"4"},{"colour":"red","die":2,"power":"blank","move":"27"},{"colour":"green","die":5,"power":"blank","move":"23"},{"colour":"blue","die":4,"power":"shield","move":"22"},{"colour":"red","die":1,"power":"blank"},{"colour":"green","die":2,"power":"start","move":"0"},{"colour":"blue","die":4,"power":"blank","move":"26"},{"colour":"red","die":2,"power":"blank"},{"colour":"green","die":3,"power":"blank","move":"2"},{"colour":"blue","die":5,"power":"shield","move":"8"},{"colour":"red","die":6,"power":"start","move":"H"},{"colour":"red","die":6,"power":"blank","move":"0"},{"colour":"green","die":2,"power":"shield","move":"5"},{"colour":"blue","die":5,"power":"blank","move":"27"}]}}',1.79820113509570407867e+09);
CREATE TABLE games (
	id VARCHAR(32) NOT NULL,
	code VARCHAR(16) NOT NULL,
	PRIMARY KEY (id),
	UNIQUE (code)
);
INSERT INTO "games" VALUES('4v52h8rh5a2s','390689101');
INSERT INTO "games" VALUES('bgstkevvcg9s','127601765');
CREATE TABLE members (
	game VARCHAR(32) NOT NULL,
	device VARCHAR(64) NOT NULL,
	PRIMARY KEY (game, device),
	FOREIGN KEY(game) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "members" VALUES('4v52h8rh5a2s','d75e97f37eeadcf7cca3450a014effb1a22f5db5c2310d1229721182f72c80f8');
INSERT INTO "members" VALUES('4v52h8rh5a2s','f4791c544f7790afc82cb8f9ad51345320f46de561317d0c0d7fa0097d88d485');
INSERT INTO "members" VALUES('bgstkevvcg9s','d75e97f37eeadcf7cca3450a014effb1a22f5db5c2310d1229721182f72c80f8');
CREATE TABLE pulse (
	at DOUBLE NOT NULL
);
INSERT INTO "pulse" VALUES(0.0);
CREATE TABLE trouble_version (
	version_num VARCHAR(32) NOT NULL,
	CONSTRAINT trouble_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "trouble_version" VALUES('1');
CREATE INDEX ix_members_device ON members (device);
COMMIT;

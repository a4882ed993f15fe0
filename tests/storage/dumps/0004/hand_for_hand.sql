BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0004');
CREATE TABLE bankrolls (
	guild_id BIGINT NOT NULL, 
	member_id BIGINT NOT NULL, 
	balance BIGINT NOT NULL, 
	topped_up_on INTEGER, 
	PRIMARY KEY (guild_id, member_id), 
	CONSTRAINT no_debt CHECK (balance >= 0)
);
INSERT INTO "bankrolls" VALUES(1456074443980800028,1456074443980800032,9000,NULL);
INSERT INTO "bankrolls" VALUES(1456074443980800028,1456074443980800033,9000,NULL);
INSERT INTO "bankrolls" VALUES(1456074443980800028,1456074443980800034,9000,NULL);
INSERT INTO "bankrolls" VALUES(1456074443980800028,1456074443980800037,9000,NULL);
INSERT INTO "bankrolls" VALUES(1456074443980800028,1456074443980800038,9000,NULL);
INSERT INTO "bankrolls" VALUES(1456074443980800028,1456074443980800039,9000,NULL);
INSERT INTO "bankrolls" VALUES(1456074443980800028,1456074443980800040,9000,NULL);
INSERT INTO "bankrolls" VALUES(1456074443980800028,1456074443980800041,9000,NULL);
INSERT INTO "bankrolls" VALUES(1456074443980800028,1456074443980800042,9000,NULL);
INSERT INTO "bankrolls" VALUES(1456074443980800028,1456074443980800043,9000,NULL);
INSERT INTO "bankrolls" VALUES(1456074443980800028,1456074443980800044,9000,NULL);
INSERT INTO "bankrolls" VALUES(1456074443980800028,1456074443980800045,9000,NULL);
INSERT INTO "bankrolls" VALUES(1456074443980800028,1456074443980800046,9000,NULL);
CREATE TABLE champions (
	guild_id BIGINT NOT NULL, 
	member_id BIGINT NOT NULL, 
	season_id BIGINT NOT NULL, 
	PRIMARY KEY (guild_id, member_id, season_id)
);
CREATE TABLE damaged_tables (
	id INTEGER NOT NULL, 
	table_id BIGINT NOT NULL, 
	guild_id BIGINT NOT NULL, 
	game TEXT NOT NULL, 
	reason TEXT NOT NULL, 
	at DOUBLE NOT NULL, 
	PRIMARY KEY (id)
);
CREATE TABLE dm_channels (
	member_id BIGINT NOT NULL, 
	channel_id BIGINT NOT NULL, 
	PRIMARY KEY (member_id)
);
INSERT INTO "dm_channels" VALUES(1456074443980800046,1456074469146624002);
INSERT INTO "dm_channels" VALUES(1456074443980800032,1456074469146624003);
INSERT INTO "dm_channels" VALUES(1456074443980800033,1456074469146624004);
INSERT INTO "dm_channels" VALUES(1456074443980800045,1456074469146624005);
INSERT INTO "dm_channels" VALUES(1456074443980800040,1456074469146624009);
INSERT INTO "dm_channels" VALUES(1456074443980800042,1456074469146624010);
INSERT INTO "dm_channels" VALUES(1456074443980800038,1456074469146624011);
INSERT INTO "dm_channels" VALUES(1456074443980800041,1456074469146624019);
INSERT INTO "dm_channels" VALUES(1456074443980800043,1456074469146624020);
INSERT INTO "dm_channels" VALUES(1456074443980800034,1456074469146624021);
INSERT INTO "dm_channels" VALUES(1456074443980800037,1456074469146624032);
INSERT INTO "dm_channels" VALUES(1456074443980800039,1456074469146624033);
INSERT INTO "dm_channels" VALUES(1456074443980800044,1456074469146624034);
CREATE TABLE events (
	id BIGINT NOT NULL, 
	guild_id BIGINT NOT NULL, 
	channel_id BIGINT NOT NULL, 
	closed BOOLEAN NOT NULL, 
	revision BIGINT NOT NULL, 
	night TEXT NOT NULL, 
	outbox TEXT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "events" VALUES(1456074443980800049,1456074443980800028,1456074443980800031,0,166,'{"version":1,"event":{"terms":{"name":"Friday","game":"holdem","entry":1000,"stack":1500,"speed":"normal","seats":4,"turn_seconds":300,"late_minutes":0,"reentries":0,"ante":false,"official":true},"stage":"closed","contenders":{"1456074443980800032":{"id":1456074443980800032,"name":"Ann","username":"user2","computer":"","stack":0,"entries":1,"is_in":false,"table":2,"seat":4,"away":false,"has_moved":true},"1456074443980800033":{"id":1456074443980800033,"name":"Bo","username":"user3","computer":"","stack":10,"entries":1,"is_in":true,"table":4,"seat":7,"away":false,"has_moved":true},"1456074443980800034":{"id":1456074443980800034,"name":"Cy","username":"user4","computer":"","stack":0,"entries":1,"is_in":false,"table":3,"seat":6,"away":false,"has_moved":true},"1456074443980800037":{"id":1456074443980800037,"name":"Di","username":"user6","computer":"","stack":6215,"entries":1,"is_in":true,"table":2,"seat":7,"away":false,"has_moved":true},"1456074443980800038":{"id":1456074443980800038,"name":"Ed","username":"user7","computer":"","stack":8990,"entries":1,"is_in":true,"table":2,"seat":6,"away":false,"has_moved":true},"1456074443980800039":{"id":1456074443980800039,"name":"Flo","username":"user8","computer":"","stack":0,"entries":1,"is_in":false,"table":4,"seat":3,"away":false,"has_moved":true},"1456074443980800040":{"id":1456074443980800040,"name":"Gus","username":"user9","computer":"","stack":0,"entries":1,"is_in":false,"table":2,"seat":0,"away":false,"has_moved":true},"1456074443980800041":{"id":1456074443980800041,"name":"Hal","username":"user10","computer":"","stack":0,"entries":1,"is_in":false,"table":3,"seat":0,"away":false,"has_moved":true},"1456074443980800042":{"id":1456074443980800042,"name":"Ivy","username":"user11","computer":"","stack":0,"entries":1,"is_in":false,"table":2,"seat":3,"away":false,"has_moved":true},"1456074443980800043":{"id":1456074443980800043,"name":"Jo","username":"user12","computer":"","stack":1380,"entries":1,"is_in":true,"table":4,"seat":8,"away":false,"has_moved":true},"1456074443980800044":{"id":1456074443980800044,"name":"Kim","username":"user13","computer":"","stack":2905,"entries":1,"is_in":true,"table":4,"seat":6,"away":false,"has_moved":true},"1456074443980800045":{"id":1456074443980800045,"name":"Lu","username":"user14","computer":"","stack":0,"entries":1,"is_in":false,"table":1,"seat":6,"away":false,"has_moved":true},"1456074443980800046":{"id":1456074443980800046,"name":"Max","username":"user15","computer":"","stack":0,"entries":1,"is_in":false,"table":2,"seat":7,"away":false,"has_moved":true}},"seating":{"tables":{"2":{"blinds":{"small":[6,1456074443980800038],"big":[7,1456074443980800037]},"in_hand":false,"has_turn":false,"is_final":false},"4":{"blinds":{"small":[6,1456074443980800044],"big":[7,1456074443980800033]},"in_hand":true,"has_turn":false,"is_final":false}},"opened":4},"places":{"fallen":[],"wave":8,"prizes":[5200,3900,2600,1300,0],"finishes":[{"player_id":1456074443980800045,"name":"Lu","place":13,"prize":0},{"player_id":1456074443980800040,"name":"Gus","place":12,"prize":0},{"player_id":1456074443980800041,"name":"Hal","place":11,"prize":0},{"player_id":1456074443980800039,"name":"Flo","place":10,"prize":0},{"player_id":1456074443980800034,"name":"Cy","place":9,"prize":0},{"player_id":1456074443980800046,"name":"Max","place":8,"prize":0},{"player_id":1456074443980800042,"name":"Ivy","place":7,"prize":0},{"player_id":1456074443980800032,"name":"Ann","place":6,"prize":0}]},"clock":{"played":241.0,"break_left":0.0,"waited":0.0,"paused":false},"given_up":0,"practice":false,"offer":null,"unanswered":[],"end":null},"organiser_id":1456074443980800036,"organiser":"Mo","start":null,"repeats_from":null,"time_zone":"UTC","empty_weeks":0,"now":1767225841.0}','{"message_id": 1456074443980800050, "posts": 1, "scheduled_id": null, "reminded_of": null, "told_out": {"1456074443980800045": 1, "1456074443980800040": 1, "1456074443980800041": 1, "1456074443980800039": 1, "1456074443980800034": 1, "1456074443980800046": 1, "1456074443980800042": 1, "1456074443980800032": 1}, "told_of_offer": false, "told_results": false, "failed_offers": 0}');
CREATE TABLE forgotten (
	guild_id BIGINT NOT NULL, 
	digest TEXT NOT NULL, 
	secret TEXT NOT NULL, 
	balance BIGINT NOT NULL, 
	topped_up_on INTEGER, 
	until DOUBLE NOT NULL, 
	PRIMARY KEY (guild_id, digest)
);
CREATE TABLE hand_players (
	guild_id BIGINT NOT NULL, 
	member_id BIGINT NOT NULL, 
	hand_id BIGINT NOT NULL, 
	PRIMARY KEY (guild_id, member_id, hand_id)
);
INSERT INTO "hand_players" VALUES(1456074443980800028,1456074443980800032,1);
INSERT INTO "hand_players" VALUES(1456074443980800028,1456074443980800033,1);
INSERT INTO "hand_players" VALUES(1456074443980800028,1456074443980800045,1);
INSERT INTO "hand_players" VALUES(1456074443980800028,1456074443980800046,1);
INSERT INTO "hand_players" VALUES(1456074443980800028,1456074443980800042,2);
INSERT INTO "hand_players" VALUES(1456074443980800028,1456074443980800038,2);
INSERT INTO "hand_players" VALUES(1456074443980800028,1456074443980800040,2);
INSERT INTO "hand_players" VALUES(1456074443980800028,1456074443980800043,3);
INSERT INTO "hand_players" VALUES(1456074443980800028,1456074443980800034,3);
INSERT INTO "hand_players" VALUES(1456074443980800028,1456074443980800041,3);
INSERT INTO "hand_players" VALUES(1456074443980800028,1456074443980800039,4);
INSERT INTO "hand_players" VALUES(1456074443980800028,1456074443980800044,4);
INSERT INTO "hand_players" VALUES(1456074443980800028,1456074443980800037,4);
INSERT INTO "hand_players" VALUES(1456074443980800028,1456074443980800038,5);
INSERT INTO "hand_players" VALUES(1456074443980800028,1456074443980800046,5);
INSERT INTO "hand_players" VALUES(1456074443980800028,1456074443980800042,5);
INSERT INTO "hand_players" VALUES(1456074443980800028,1456074443980800034,6);
INSERT INTO "hand_players" VALUES(1456074443980800028,1456074443980800032,6);
INSERT INTO "hand_players" VALUES(1456074443980800028,1456074443980800043,6);
INSERT INTO "hand_players" VALUES(1456074443980800028,1456074443980800044,7);
INSERT INTO "hand_players" VALUES(1456074443980800028,1456074443980800033,7);
INSERT INTO "hand_players" VALUES(1456074443980800028,1456074443980800037,7);
INSERT INTO "hand_players" VALUES(1456074443980800028,1456074443980800046,8);
INSERT INTO "hand_players" VALUES(1456074443980800028,1456074443980800042,8);
INSERT INTO "hand_players" VALUES(1456074443980800028,1456074443980800038,8);
INSERT INTO "hand_players" VALUES(1456074443980800028,1456074443980800033,9);
INSERT INTO "hand_players" VALUES(1456074443980800028,1456074443980800043,9);
INSERT INTO "hand_players" VALUES(1456074443980800028,1456074443980800037,9);
INSERT INTO "hand_players" VALUES(1456074443980800028,1456074443980800044,9);
INSERT INTO "hand_players" VALUES(1456074443980800028,1456074443980800042,10);
INSERT INTO "hand_players" VALUES(1456074443980800028,1456074443980800032,10);
INSERT INTO "hand_players" VALUES(1456074443980800028,1456074443980800038,10);
INSERT INTO "hand_players" VALUES(1456074443980800028,1456074443980800046,10);
INSERT INTO "hand_players" VALUES(1456074443980800028,1456074443980800043,11);
INSERT INTO "hand_players" VALUES(1456074443980800028,1456074443980800037,11);
INSERT INTO "hand_players" VALUES(1456074443980800028,1456074443980800044,11);
INSERT INTO "hand_players" VALUES(1456074443980800028,1456074443980800033,11);
INSERT INTO "hand_players" VALUES(1456074443980800028,1456074443980800032,12);
INSERT INTO "hand_players" VALUES(1456074443980800028,1456074443980800038,12);
INSERT INTO "hand_players" VALUES(1456074443980800028,1456074443980800046,12);
INSERT INTO "hand_players" VALUES(1456074443980800028,1456074443980800042,12);
INSERT INTO "hand_players" VALUES(1456074443980800028,1456074443980800037,13);
INSERT INTO "hand_players" VALUES(1456074443980800028,1456074443980800044,13);
INSERT INTO "hand_players" VALUES(1456074443980800028,1456074443980800033,13);
INSERT INTO "hand_players" VALUES(1456074443980800028,1456074443980800043,13);
INSERT INTO "hand_players" VALUES(1456074443980800028,1456074443980800038,14);
INSERT INTO "hand_players" VALUES(1456074443980800028,1456074443980800042,14);
INSERT INTO "hand_players" VALUES(1456074443980800028,1456074443980800032,14);
INSERT INTO "hand_players" VALUES(1456074443980800028,1456074443980800044,15);
INSERT INTO "hand_players" VALUES(1456074443980800028,1456074443980800033,15);
INSERT INTO "hand_players" VALUES(1456074443980800028,1456074443980800043,15);
INSERT INTO "hand_players" VALUES(1456074443980800028,1456074443980800037,15);
INSERT INTO "hand_players" VALUES(1456074443980800028,1456074443980800042,16);
INSERT INTO "hand_players" VALUES(1456074443980800028,1456074443980800032,16);
INSERT INTO "hand_players" VALUES(1456074443980800028,1456074443980800038,16);
INSERT INTO "hand_players" VALUES(1456074443980800028,1456074443980800033,17);
INSERT INTO "hand_players" VALUES(1456074443980800028,1456074443980800043,17);
INSERT INTO "hand_players" VALUES(1456074443980800028,1456074443980800037,17);
INSERT INTO "hand_players" VALUES(1456074443980800028,1456074443980800044,17);
INSERT INTO "hand_players" VALUES(1456074443980800028,1456074443980800038,18);
INSERT INTO "hand_players" VALUES(1456074443980800028,1456074443980800032,18);
INSERT INTO "hand_players" VALUES(1456074443980800028,1456074443980800043,19);
INSERT INTO "hand_players" VALUES(1456074443980800028,1456074443980800044,19);
INSERT INTO "hand_players" VALUES(1456074443980800028,1456074443980800033,19);
INSERT INTO "hand_players" VALUES(1456074443980800028,1456074443980800037,20);
INSERT INTO "hand_players" VALUES(1456074443980800028,1456074443980800038,20);
CREATE TABLE hands (
	id INTEGER NOT NULL, 
	title TEXT NOT NULL, 
	record TEXT NOT NULL, 
	at DOUBLE NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "hands" VALUES(1,'','{"version":2,"hand":{"seats":[{"player_id":1456074443980800032,"name":"Ann","cards":"Td4h","blind":10,"ante":0,"starting_stack":1500,"stack":1490,"shown":false,"post":0,"folded":true,"bet":0,"returned":0,"won":0,"strength":0,"second_strength":0,"playing":"","second_playing":""},{"player_id":1456074443980800033,"name":"Bo","cards":"4sJc","blind":20,"ante":0,"starting_stack":1500,"stack":1480,"shown":false,"post":0,"folded":true,"bet":0,"returned":0,"won":0,"strength":0,"second_strength":0,"playing":"","second_playing":""},{"player_id":1456074443980800045,"name":"Lu","cards":"7hTh","blind":0,"ante":0,"starting_stack":1500,"stack":0,"shown":true,"post":0,"folded":false,"bet":0,"returned":0,"won":0,"strength":2934106,"second_strength":0,"playing":"","second_playing":""},{"player_id":1456074443980800046,"name":"Max","cards":"Kd5c","blind":0,"ante":0,"starting_stack":1500,"stack":3030,"shown":true,"post":0,"folded":false,"bet":0,"returned":0,"won":3030,"strength":6641100,"second_strength":0,"playing":"","second_playing":""}],"min_bet":20,"board":"Qc5s5hQs6s","events":[["raise",2,1500,true],["call",3,1500,true],["fold",0,0,false],["fold",1,0,false],["expose",-1,0,false],["board",-1,3,false],["board",-1,4,false],["board",-1,5,false]],"over":true,"exposed":true,"actor":null,"level":0,"pot":3030,"closed_pots":[3030],"awards":[[3030,[2,3],{"3":3030},0]],"winning_cards":"5c5s5hQcQs","variant":"holdem","is_bomb_pot":false,"runs_twice":false,"second_board":""},"actions":["p3 cbr 1500","p4 cc","p1 f","p2 f","p3 sm 7hTh","p4 sm Kd5c","d db Qc5s5h","d db Qs","d db 6s"],"mode":"event","stakes":{"small_blind":10,"big_blind":20,"level":1,"buy_in":1000,"speed":"","min_bet":0,"max_bet":0,"ante":0,"variant":"holdem"},"practice":false,"quoted":null,"number":1}',1767225613.0);
INSERT INTO "hands" VALUES(2,'','{"version":2,"hand":{"seats":[{"player_id":1456074443980800042,"name":"Ivy","cards":"3s5c","blind":10,"ante":0,"starting_stack":1500,"stack":3020,"shown":true,"post":0,"folded":false,"bet":0,"returned":0,"won":3020,"strength":1261241,"second_strength":0,"playing":"","second_playing":""},{"player_id":1456074443980800038,"name":"Ed","cards":"7s7c","blind":20,"ante":0,"starting_stack":1500,"stack":1480,"shown":false,"post":0,"folded":true,"bet":0,"returned":0,"won":0,"strength":0,"second_strength":0,"playing":"","second_playing":""},{"player_id":1456074443980800040,"name":"Gus","cards":"2hKd","blind":0,"ante":0,"starting_stack":1500,"stack":0,"shown":true,"post":0,"folded":false,"bet":0,"returned":0,"won":0,"strength":973719,"second_strength":0,"playing":"","second_playing":""}],"min_bet":20,"board":"3cAsJs7d9d","events":[["raise",2,1500,true],["call",0,1490,true],["fold",1,0,false],["expose",-1,0,false],["board",-1,3,false],["board",-1,4,false],["board",-1,5,false]],"over":true,"exposed":true,"actor":null,"level":0,"pot":3020,"closed_pots":[3020],"awards":[[3020,[0,2],{"0":3020},0]],"winning_cards":"3s3cAsJs9d","variant":"holdem","is_bomb_pot":false,"runs_twice":false,"second_board":""},"actions":["p3 cbr 1500","p1 cc","p2 f","p1 sm 3s5c","p3 sm 2hKd","d db 3cAsJs","d db 7d","d db 9d"],"mode":"event","stakes":{"small_blind":10,"big_blind":20,"level":1,"buy_in":1000,"speed":"","min_bet":0,"max_bet":0,"ante":0,"variant":"holdem"},"practice":false,"quoted":null,"number":1}',1767225622.0);
INSERT INTO "hands" VALUES(3,'','{"version":2,"hand":{"seats":[{"player_id":1456074443980800043,"name":"Jo","cards":"3dQc","blind":10,"ante":0,"starting_stack":1500,"stack":3020,"shown":true,"post":0,"folded":false,"bet":0,"returned":0,"won":3020,"strength":6571212,"second_strength":0,"playing":"","second_playing":""},{"player_id":1456074443980800034,"name":"Cy","cards":"Kd9d","blind":20,"ante":0,"starting_stack":1500,"stack":1480,"shown":false,"post":0,"folded":true,"bet":0,"returned":0,"won":0,"strength":0,"second_strength":0,"playing":"","second_playing":""},{"player_id":1456074443980800041,"name":"Hal","cards":"Ah9s","blind":0,"ante":0,"starting_stack":1500,"stack":0,"shown":true,"post":0,"folded":false,"bet":0,"returned":0,"won":0,"strength":3425516,"second_strength":0,"playing":"","second_playing":""}],"min_bet":20,"board":"Qd4s4dJs4h","events":[["raise",2,1500,true],["call",0,1490,true],["fold",1,0,false],["expose",-1,0,false],["board",-1,3,false],["board",-1,4,false],["board",-1,5,false]],"over":true,"exposed":true,"actor":null,"level":0,"pot":3020,"closed_pots":[3020],"awards":[[3020,[0,2],{"0":3020},0]],"winning_cards":"4s4d4hQcQd","variant":"holdem","is_bomb_pot":false,"runs_twice":false,"second_board":""},"actions":["p3 cbr 1500","p1 cc","p2 f","p1 sm 3dQc","p3 sm Ah9s","d db Qd4s4d","d db Js","d db 4h"],"mode":"event","stakes":{"small_blind":10,"big_blind":20,"level":1,"buy_in":1000,"speed":"","min_bet":0,"max_bet":0,"ante":0,"variant":"holdem"},"practice":false,"quoted":null,"number":1}',1767225631.0);
INSERT INTO "hands" VALUES(4,'','{"version":2,"hand":{"seats":[{"player_id":1456074443980800039,"name":"Flo","cards":"6cAd","blind":10,"ante":0,"starting_stack":1500,"stack":0,"shown":true,"post":0,"folded":false,"bet":0,"returned":0,"won":0,"strength":969060,"second_strength":0,"playing":"","second_playing":""},{"player_id":1456074443980800044,"name":"Kim","cards":"Qd8c","blind":20,"ante":0,"starting_stack":1500,"stack":1480,"shown":false,"post":0,"folded":true,"bet":0,"returned":0,"won":0,"strength":0,"second_strength":0,"playing":"","second_playing":""},{"player_id":1456074443980800037,"name":"Di","cards":"3s7d","blind":0,"ante":0,"starting_stack":1500,"stack":3020,"shown":true,"post":0,"folded":false,"bet":0,"returned":0,"won":3020,"strength":1260695,"second_strength":0,"playing":"","second_playing":""}],"min_bet":20,"board":"3d2h9cQh4s","events":[["raise",2,1500,true],["call",0,1490,true],["fold",1,0,false],["expose",-1,0,false],["board",-1,3,false],["board",-1,4,false],["board",-1,5,false]],"over":true,"exposed":true,"actor":null,"level":0,"pot":3020,"closed_pots":[3020],"awards":[[3020,[0,2],{"2":3020},0]],"winning_cards":"3s3dQh9c7d","variant":"holdem","is_bomb_pot":false,"runs_twice":false,"second_board":""},"actions":["p3 cbr 1500","p1 cc","p2 f","p1 sm 6cAd","p3 sm 3s7d","d db 3d2h9c","d db Qh","d db 4s"],"mode":"event","stakes":{"small_blind":10,"big_blind":20,"level":1,"buy_in":1000,"speed":"","min_bet":0,"max_bet":0,"ante":0,"variant":"holdem"},"practice":false,"quoted":null,"number":1}',1767225640.0);
INSERT INTO "hands" VALUES(5,'','{"version":2,"hand":{"seats":[{"player_id":1456074443980800038,"name":"Ed","cards":"3c8h","blind":10,"ante":0,"starting_stack":1480,"stack":2980,"shown":true,"post":0,"folded":false,"bet":0,"returned":0,"won":2980,"strength":1609143,"second_strength":0,"playing":"","second_playing":""},{"player_id":1456074443980800046,"name":"Max","cards":"3h7c","blind":20,"ante":0,"starting_stack":3030,"stack":3010,"shown":false,"post":0,"folded":true,"bet":0,"returned":0,"won":0,"strength":0,"second_strength":0,"playing":"","second_playing":""},{"player_id":1456074443980800042,"name":"Ivy","cards":"5h2d","blind":0,"ante":0,"starting_stack":3020,"stack":1540,"shown":true,"post":0,"folded":false,"bet":0,"returned":1540,"won":0,"strength":1191352,"second_strength":0,"playing":"","second_playing":""}],"min_bet":20,"board":"8s2hKs7sJc","events":[["raise",2,3020,true],["call",0,1470,true],["fold",1,0,false],["expose",-1,0,false],["board",-1,3,false],["board",-1,4,false],["board",-1,5,false]],"over":true,"exposed":true,"actor":null,"level":0,"pot":2980,"closed_pots":[2980],"awards":[[2980,[0,2],{"0":2980},0]],"winning_cards":"8h8sKsJc7s","variant":"holdem","is_bomb_pot":false,"runs_twice":false,"second_board":""},"actions":["p3 cbr 3020","p1 cc","p2 f","p1 sm 3c8h","p3 sm 5h2d","d db 8s2hKs","d db 7s","d db Jc"],"mode":"event","stakes":{"small_blind":10,"big_blind":20,"level":1,"buy_in":1000,"speed":"","min_bet":0,"max_bet":0,"ante":0,"variant":"holdem"},"practice":false,"quoted":null,"number":2}',1767225656.0);
INSERT INTO "hands" VALUES(6,'','{"version":2,"hand":{"seats":[{"player_id":1456074443980800034,"name":"Cy","cards":"6d4s","blind":10,"ante":0,"starting_stack":1480,"stack":0,"shown":true,"post":0,"folded":false,"bet":0,"returned":0,"won":0,"strength":3984518,"second_strength":0,"playing":"","second_playing":""},{"player_id":1456074443980800032,"name":"Ann","cards":"Jd4c","blind":20,"ante":0,"starting_stack":1490,"stack":1470,"shown":false,"post":0,"folded":true,"bet":0,"returned":0,"won":0,"strength":0,"second_strength":0,"playing":"","second_playing":""},{"player_id":1456074443980800043,"name":"Jo","cards":"7c9h","blind":0,"ante":0,"starting_stack":3020,"stack":4520,"shown":true,"post":0,"folded":false,"bet":0,"returned":1540,"won":2980,"strength":3984536,"second_strength":0,"playing":"","second_playing":""}],"min_bet":20,"board":"Qs8hQcQd2s","events":[["raise",2,3020,true],["call",0,1470,true],["fold",1,0,false],["expose",-1,0,false],["board",-1,3,false],["board",-1,4,false],["board",-1,5,false]],"over":true,"exposed":true,"actor":null,"level":0,"pot":2980,"closed_pots":[2980],"awards":[[2980,[0,2],{"2":2980},0]],"winning_cards":"QsQcQd9h8h","variant":"holdem","is_bomb_pot":false,"runs_twice":false,"second_board":""},"actions":["p3 cbr 3020","p1 cc","p2 f","p1 sm 6d4s","p3 sm 7c9h","d db Qs8hQc","d db Qd","d db 2s"],"mode":"event","stakes":{"small_blind":10,"big_blind":20,"level":1,"buy_in":1000,"speed":"","min_bet":0,"max_bet":0,"ante":0,"variant":"holdem"},"practice":false,"quoted":null,"number":2}',1767225665.0);
INSERT INTO "hands" VALUES(7,'','{"version":2,"hand":{"seats":[{"player_id":1456074443980800044,"name":"Kim","cards":"9d3s","blind":10,"ante":0,"starting_stack":1480,"stack":2980,"shown":true,"post":0,"folded":false,"bet":0,"returned":0,"won":2980,"strength":1956502,"second_strength":0,"playing":"","second_playing":""},{"player_id":1456074443980800033,"name":"Bo","cards":"Ac2h","blind":20,"ante":0,"starting_stack":1480,"stack":1460,"shown":false,"post":0,"folded":true,"bet":0,"returned":0,"won":0,"strength":0,"second_strength":0,"playing":"","second_playing":""},{"player_id":1456074443980800037,"name":"Di","cards":"2d8h","blind":0,"ante":0,"starting_stack":3020,"stack":1540,"shown":true,"post":0,"folded":false,"bet":0,"returned":1540,"won":0,"strength":1956486,"second_strength":0,"playing":"","second_playing":""}],"min_bet":20,"board":"5cKsTsKh6c","events":[["raise",2,3020,true],["call",0,1470,true],["fold",1,0,false],["expose",-1,0,false],["board",-1,3,false],["board",-1,4,false],["board",-1,5,false]],"over":true,"exposed":true,"actor":null,"level":0,"pot":2980,"closed_pots":[2980],"awards":[[2980,[0,2],{"0":2980},0]],"winning_cards":"KsKhTs9d6c","variant":"holdem","is_bomb_pot":false,"runs_twice":false,"second_board":""},"actions":["p3 cbr 3020","p1 cc","p2 f","p1 sm 9d3s","p3 sm 2d8h","d db 5cKsTs","d db Kh","d db 6c"],"mode":"event","stakes":{"small_blind":10,"big_blind":20,"level":1,"buy_in":1000,"speed":"","min_bet":0,"max_bet":0,"ante":0,"variant":"holdem"},"practice":false,"quoted":null,"number":2}',1767225674.0);
INSERT INTO "hands" VALUES(8,'','{"version":2,"hand":{"seats":[{"player_id":1456074443980800046,"name":"Max","cards":"2sAc","blind":10,"ante":0,"starting_stack":3010,"stack":3020,"shown":true,"post":0,"folded":false,"bet":0,"returned":0,"won":2990,"strength":1330823,"second_strength":0,"playing":"","second_playing":""},{"player_id":1456074443980800042,"name":"Ivy","cards":"JcJd","blind":20,"ante":0,"starting_stack":1540,"stack":1520,"shown":false,"post":0,"folded":true,"bet":0,"returned":0,"won":0,"strength":0,"second_strength":0,"playing":"","second_playing":""},{"player_id":1456074443980800038,"name":"Ed","cards":"5hAh","blind":0,"ante":0,"starting_stack":2980,"stack":2990,"shown":true,"post":0,"folded":false,"bet":0,"returned":0,"won":2990,"strength":1330823,"second_strength":0,"playing":"","second_playing":""}],"min_bet":20,"board":"3h7c4s8s4h","events":[["raise",2,2980,true],["call",0,2970,false],["fold",1,0,false],["expose",-1,0,false],["board",-1,3,false],["board",-1,4,false],["board",-1,5,false]],"over":true,"exposed":true,"actor":null,"level":0,"pot":5980,"closed_pots":[5980],"awards":[[5980,[0,2],{"0":2990,"2":2990},0]],"winning_cards":"4s4hAc8s7cAh","variant":"holdem","is_bomb_pot":false,"runs_twice":false,"second_board":""},"actions":["p3 cbr 2980","p1 cc","p2 f","p1 sm 2sAc","p3 sm 5hAh","d db 3h7c4s","d db 8s","d db 4h"],"mode":"event","stakes":{"small_blind":10,"big_blind":20,"level":1,"buy_in":1000,"speed":"","min_bet":0,"max_bet":0,"ante":0,"variant":"holdem"},"practice":false,"quoted":null,"number":3}',1767225690.0);
INSERT INTO "hands" VALUES(9,'','{"version":2,"hand":{"seats":[{"player_id":1456074443980800033,"name":"Bo","cards":"Td9s","blind":10,"ante":0,"starting_stack":1460,"stack":1450,"shown":false,"post":0,"folded":true,"bet":0,"returned":0,"won":0,"strength":0,"second_strength":0,"playing":"","second_playing":""},{"player_id":1456074443980800043,"name":"Jo","cards":"KdQh","blind":20,"ante":0,"starting_stack":4520,"stack":4500,"shown":false,"post":0,"folded":true,"bet":0,"returned":0,"won":0,"strength":0,"second_strength":0,"playing":"","second_playing":""},{"player_id":1456074443980800037,"name":"Di","cards":"9c4h","blind":0,"ante":0,"starting_stack":1540,"stack":3110,"shown":true,"post":0,"folded":false,"bet":0,"returned":0,"won":3110,"strength":1330072,"second_strength":0,"playing":"","second_playing":""},{"player_id":1456074443980800044,"name":"Kim","cards":"3h2d","blind":0,"ante":0,"starting_stack":2980,"stack":1440,"shown":true,"post":0,"folded":false,"bet":0,"returned":1440,"won":0,"strength":1260421,"second_strength":0,"playing":"","second_playing":""}],"min_bet":20,"board":"5d3s4dJd8c","events":[["raise",2,1540,true],["raise",3,2980,true],["fold",0,0,false],["fold",1,0,false],["expose",-1,0,false],["board",-1,3,false],["board",-1,4,false],["board",-1,5,false]],"over":true,"exposed":true,"actor":null,"level":0,"pot":3110,"closed_pots":[3110],"awards":[[3110,[2,3],{"2":3110},0]],"winning_cards":"4h4dJd9c8c","variant":"holdem","is_bomb_pot":false,"runs_twice":false,"second_board":""},"actions":["p3 cbr 1540","p4 cbr 2980","p1 f","p2 f","p3 sm 9c4h","p4 sm 3h2d","d db 5d3s4d","d db Jd","d db 8c"],"mode":"event","stakes":{"small_blind":10,"big_blind":20,"level":1,"buy_in":1000,"speed":"","min_bet":0,"max_bet":0,"ante":0,"variant":"holdem"},"practice":false,"quoted":null,"number":3}',1767225699.0);
INSERT INTO "hands" VALUES(10,'','{"version":2,"hand":{"seats":[{"player_id":1456074443980800042,"name":"Ivy","cards":"7sJh","blind":10,"ante":0,"starting_stack":1520,"stack":1510,"shown":false,"post":0,"folded":true,"bet":0,"returned":0,"won":0,"strength":0,"second_strength":0,"playing":"","second_playing":""},{"player_id":1456074443980800032,"name":"Ann","cards":"6h4s","blind":20,"ante":0,"starting_stack":1470,"stack":1450,"shown":false,"post":0,"folded":true,"bet":0,"returned":0,"won":0,"strength":0,"second_strength":0,"playing":"","second_playing":""},{"player_id":1456074443980800038,"name":"Ed","cards":"KcKs","blind":0,"ante":0,"starting_stack":2990,"stack":6010,"shown":true,"post":0,"folded":false,"bet":0,"returned":0,"won":6010,"strength":4054507,"second_strength":0,"playing":"","second_playing":""},{"player_id":1456074443980800046,"name":"Max","cards":"JcJs","blind":0,"ante":0,"starting_stack":3020,"stack":30,"shown":true,"post":0,"folded":false,"bet":0,"returned":0,"won":0,"strength":3914733,"second_strength":0,"playing":"","second_playing":""}],"min_bet":20,"board":"TdJdAsKh8d","events":[["raise",2,2990,true],["call",3,2990,false],["fold",0,0,false],["fold",1,0,false],["expose",-1,0,false],["board",-1,3,false],["board",-1,4,false],["board",-1,5,false]],"over":true,"exposed":true,"actor":null,"level":0,"pot":6010,"closed_pots":[6010],"awards":[[6010,[2,3],{"2":6010},0]],"winning_cards":"KcKsKhAsJd","variant":"holdem","is_bomb_pot":false,"runs_twice":false,"second_board":""},"actions":["p3 cbr 2990","p4 cc","p1 f","p2 f","p3 sm KcKs","p4 sm JcJs","d db TdJdAs","d db Kh","d db 8d"],"mode":"event","stakes":{"small_blind":10,"big_blind":20,"level":1,"buy_in":1000,"speed":"","min_bet":0,"max_bet":0,"ante":0,"variant":"holdem"},"practice":false,"quoted":null,"number":4}',1767225715.0);
INSERT INTO "hands" VALUES(11,'','{"version":2,"hand":{"seats":[{"player_id":1456074443980800043,"name":"Jo","cards":"QdAs","blind":10,"ante":0,"starting_stack":4500,"stack":4490,"shown":false,"post":0,"folded":true,"bet":0,"returned":0,"won":0,"strength":0,"second_strength":0,"playing":"","second_playing":""},{"player_id":1456074443980800037,"name":"Di","cards":"3s2s","blind":20,"ante":0,"starting_stack":3110,"stack":3090,"shown":false,"post":0,"folded":true,"bet":0,"returned":0,"won":0,"strength":0,"second_strength":0,"playing":"","second_playing":""},{"player_id":1456074443980800044,"name":"Kim","cards":"JhQc","blind":0,"ante":0,"starting_stack":1440,"stack":2910,"shown":true,"post":0,"folded":false,"bet":0,"returned":0,"won":2910,"strength":5168314,"second_strength":0,"playing":"","second_playing":""},{"player_id":1456074443980800033,"name":"Bo","cards":"5cJd","blind":0,"ante":0,"starting_stack":1450,"stack":10,"shown":true,"post":0,"folded":false,"bet":0,"returned":10,"won":0,"strength":1818330,"second_strength":0,"playing":"","second_playing":""}],"min_bet":20,"board":"Tc8dJsKdAh","events":[["raise",2,1440,true],["raise",3,1450,true],["fold",0,0,false],["fold",1,0,false],["expose",-1,0,false],["board",-1,3,false],["board",-1,4,false],["board",-1,5,false]],"over":true,"exposed":true,"actor":null,"level":0,"pot":2910,"closed_pots":[2910],"awards":[[2910,[2,3],{"2":2910},0]],"winning_cards":"AhKdQcJhTc","variant":"holdem","is_bomb_pot":false,"runs_twice":false,"second_board":""},"actions":["p3 cbr 1440","p4 cbr 1450","p1 f","p2 f","p3 sm JhQc","p4 sm 5cJd","d db Tc8dJs","d db Kd","d db Ah"],"mode":"event","stakes":{"small_blind":10,"big_blind":20,"level":1,"buy_in":1000,"speed":"","min_bet":0,"max_bet":0,"ante":0,"variant":"holdem"},"practice":false,"quoted":null,"number":4}',1767225724.0);
INSERT INTO "hands" VALUES(12,'','{"version":2,"hand":{"seats":[{"player_id":1456074443980800032,"name":"Ann","cards":"9cJd","blind":10,"ante":0,"starting_stack":1450,"stack":1440,"shown":false,"post":0,"folded":true,"bet":0,"returned":0,"won":0,"strength":0,"second_strength":0,"playing":"","second_playing":""},{"player_id":1456074443980800038,"name":"Ed","cards":"Kd2d","blind":20,"ante":0,"starting_stack":6010,"stack":5990,"shown":false,"post":0,"folded":true,"bet":0,"returned":0,"won":0,"strength":0,"second_strength":0,"playing":"","second_playing":""},{"player_id":1456074443980800046,"name":"Max","cards":"5h4h","blind":0,"ante":0,"starting_stack":30,"stack":0,"shown":true,"post":0,"folded":false,"bet":0,"returned":0,"won":0,"strength":2724941,"second_strength":0,"playing":"","second_playing":""},{"player_id":1456074443980800042,"name":"Ivy","cards":"QsKc","blind":0,"ante":0,"starting_stack":1510,"stack":1570,"shown":true,"post":0,"folded":false,"bet":0,"returned":1480,"won":90,"strength":3004828,"second_strength":0,"playing":"","second_playing":""}],"min_bet":20,"board":"4c9d9sKh8s","events":[["raise",2,30,true],["raise",3,1510,true],["fold",0,0,false],["fold",1,0,false],["expose",-1,0,false],["board",-1,3,false],["board",-1,4,false],["board",-1,5,false]],"over":true,"exposed":true,"actor":null,"level":0,"pot":90,"closed_pots":[90],"awards":[[90,[2,3],{"3":90},0]],"winning_cards":"KcKh9d9sQs","variant":"holdem","is_bomb_pot":false,"runs_twice":false,"second_board":""},"actions":["p3 cbr 30","p4 cbr 1510","p1 f","p2 f","p3 sm 5h4h","p4 sm QsKc","d db 4c9d9s","d db Kh","d db 8s"],"mode":"event","stakes":{"small_blind":10,"big_blind":20,"level":1,"buy_in":1000,"speed":"","min_bet":0,"max_bet":0,"ante":0,"variant":"holdem"},"practice":false,"quoted":null,"number":5}',1767225740.0);
INSERT INTO "hands" VALUES(13,'','{"version":2,"hand":{"seats":[{"player_id":1456074443980800037,"name":"Di","cards":"Ah2c","blind":10,"ante":0,"starting_stack":3090,"stack":3080,"shown":false,"post":0,"folded":true,"bet":0,"returned":0,"won":0,"strength":0,"second_strength":0,"playing":"","second_playing":""},{"player_id":1456074443980800044,"name":"Kim","cards":"Ts7h","blind":20,"ante":0,"starting_stack":2910,"stack":2890,"shown":false,"post":0,"folded":true,"bet":0,"returned":0,"won":0,"strength":0,"second_strength":0,"playing":"","second_playing":""},{"player_id":1456074443980800033,"name":"Bo","cards":"Td6c","blind":0,"ante":0,"starting_stack":10,"stack":40,"shown":true,"post":0,"folded":false,"bet":0,"returned":0,"won":40,"strength":1748665,"second_strength":0,"playing":"","second_playing":""},{"player_id":1456074443980800043,"name":"Jo","cards":"6dKd","blind":0,"ante":0,"starting_stack":4490,"stack":4490,"shown":true,"post":0,"folded":false,"bet":0,"returned":4470,"won":20,"strength":973737,"second_strength":0,"playing":"","second_playing":""}],"min_bet":20,"board":"9cTcJd3hAd","events":[["call",2,10,true],["raise",3,4490,true],["fold",0,0,false],["fold",1,0,false],["expose",-1,0,false],["board",-1,3,false],["board",-1,4,false],["board",-1,5,false]],"over":true,"exposed":true,"actor":null,"level":0,"pot":60,"closed_pots":[40,20],"awards":[[40,[2,3],{"2":40},0],[20,[3],{"3":20},0]],"winning_cards":"TdTcAdJd9c","variant":"holdem","is_bomb_pot":false,"runs_twice":false,"second_board":""},"actions":["p3 cc","p4 cbr 4490","p1 f","p2 f","p3 sm Td6c","p4 sm 6dKd","d db 9cTcJd","d db 3h","d db Ad"],"mode":"event","stakes":{"small_blind":10,"big_blind":20,"level":1,"buy_in":1000,"speed":"","min_bet":0,"max_bet":0,"ante":0,"variant":"holdem"},"practice":false,"quoted":null,"number":5}',1767225749.0);
INSERT INTO "hands" VALUES(14,'','{"version":2,"hand":{"seats":[{"player_id":1456074443980800038,"name":"Ed","cards":"6s4c","blind":10,"ante":0,"starting_stack":5990,"stack":6000,"shown":true,"post":0,"folded":false,"bet":0,"returned":4550,"won":1450,"strength":1400438,"second_strength":0,"playing":"","second_playing":""},{"player_id":1456074443980800042,"name":"Ivy","cards":"Kc6d","blind":20,"ante":0,"starting_stack":1570,"stack":1550,"shown":false,"post":0,"folded":true,"bet":0,"returned":0,"won":0,"strength":0,"second_strength":0,"playing":"","second_playing":""},{"player_id":1456074443980800032,"name":"Ann","cards":"6c4d","blind":0,"ante":0,"starting_stack":1440,"stack":1450,"shown":true,"post":0,"folded":false,"bet":0,"returned":0,"won":1450,"strength":1400438,"second_strength":0,"playing":"","second_playing":""}],"min_bet":20,"board":"5hAh5d2d7h","events":[["raise",2,1440,true],["raise",0,5990,true],["fold",1,0,false],["expose",-1,0,false],["board",-1,3,false],["board",-1,4,false],["board",-1,5,false]],"over":true,"exposed":true,"actor":null,"level":0,"pot":2900,"closed_pots":[2900],"awards":[[2900,[0,2],{"0":1450,"2":1450},0]],"winning_cards":"5h5dAh7h6s6c","variant":"holdem","is_bomb_pot":false,"runs_twice":false,"second_board":""},"actions":["p3 cbr 1440","p1 cbr 5990","p2 f","p1 sm 6s4c","p3 sm 6c4d","d db 5hAh5d","d db 2d","d db 7h"],"mode":"event","stakes":{"small_blind":10,"big_blind":20,"level":1,"buy_in":1000,"speed":"","min_bet":0,"max_bet":0,"ante":0,"variant":"holdem"},"practice":false,"quoted":null,"number":6}',1767225765.0);
INSERT INTO "hands" VALUES(15,'','{"version":2,"hand":{"seats":[{"player_id":1456074443980800044,"name":"Kim","cards":"TcAh","blind":10,"ante":0,"starting_stack":2890,"stack":2880,"shown":false,"post":0,"folded":true,"bet":0,"returned":0,"won":0,"strength":0,"second_strength":0,"playing":"","second_playing":""},{"player_id":1456074443980800033,"name":"Bo","cards":"5d9d","blind":20,"ante":0,"starting_stack":40,"stack":20,"shown":false,"post":0,"folded":true,"bet":0,"returned":0,"won":0,"strength":0,"second_strength":0,"playing":"","second_playing":""},{"player_id":1456074443980800043,"name":"Jo","cards":"2c3h","blind":0,"ante":0,"starting_stack":4490,"stack":1410,"shown":true,"post":0,"folded":false,"bet":0,"returned":1410,"won":0,"strength":6072675,"second_strength":0,"playing":"","second_playing":""},{"player_id":1456074443980800037,"name":"Di","cards":"Qc4h","blind":0,"ante":0,"starting_stack":3080,"stack":6190,"shown":true,"post":0,"folded":false,"bet":0,"returned":0,"won":6190,"strength":6072676,"second_strength":0,"playing":"","second_playing":""}],"min_bet":20,"board":"9hQhKc6hTh","events":[["raise",2,4490,true],["call",3,3080,true],["fold",0,0,false],["fold",1,0,false],["expose",-1,0,false],["board",-1,3,false],["board",-1,4,false],["board",-1,5,false]],"over":true,"exposed":true,"actor":null,"level":0,"pot":6190,"closed_pots":[6190],"awards":[[6190,[2,3],{"3":6190},0]],"winning_cards":"QhTh9h6h4h","variant":"holdem","is_bomb_pot":false,"runs_twice":false,"second_board":""},"actions":["p3 cbr 4490","p4 cc","p1 f","p2 f","p3 sm 2c3h","p4 sm Qc4h","d db 9hQhKc","d db 6h","d db Th"],"mode":"event","stakes":{"small_blind":10,"big_blind":20,"level":1,"buy_in":1000,"speed":"","min_bet":0,"max_bet":0,"ante":0,"variant":"holdem"},"practice":false,"quoted":null,"number":6}',1767225774.0);
INSERT INTO "hands" VALUES(16,'','{"version":2,"hand":{"seats":[{"player_id":1456074443980800042,"name":"Ivy","cards":"5s3h","blind":10,"ante":0,"starting_stack":1550,"stack":0,"shown":true,"post":0,"folded":false,"bet":0,"returned":0,"won":0,"strength":1886870,"second_strength":0,"playing":"","second_playing":""},{"player_id":1456074443980800032,"name":"Ann","cards":"JdJc","blind":20,"ante":0,"starting_stack":1450,"stack":1430,"shown":false,"post":0,"folded":true,"bet":0,"returned":0,"won":0,"strength":0,"second_strength":0,"playing":"","second_playing":""},{"player_id":1456074443980800038,"name":"Ed","cards":"Js8h","blind":0,"ante":0,"starting_stack":6000,"stack":7570,"shown":true,"post":0,"folded":false,"bet":0,"returned":4450,"won":3120,"strength":5028504,"second_strength":0,"playing":"","second_playing":""}],"min_bet":20,"board":"Qh9cQc6dTs","events":[["raise",2,6000,true],["call",0,1540,true],["fold",1,0,false],["expose",-1,0,false],["board",-1,3,false],["board",-1,4,false],["board",-1,5,false]],"over":true,"exposed":true,"actor":null,"level":0,"pot":3120,"closed_pots":[3120],"awards":[[3120,[0,2],{"2":3120},0]],"winning_cards":"QhJsTs9c8h","variant":"holdem","is_bomb_pot":false,"runs_twice":false,"second_board":""},"actions":["p3 cbr 6000","p1 cc","p2 f","p1 sm 5s3h","p3 sm Js8h","d db Qh9cQc","d db 6d","d db Ts"],"mode":"event","stakes":{"small_blind":10,"big_blind":20,"level":1,"buy_in":1000,"speed":"","min_bet":0,"max_bet":0,"ante":0,"variant":"holdem"},"practice":false,"quoted":null,"number":7}',1767225790.0);
INSERT INTO "hands" VALUES(17,'','{"version":2,"hand":{"seats":[{"player_id":1456074443980800033,"name":"Bo","cards":"Qd6d","blind":10,"ante":0,"starting_stack":20,"stack":10,"shown":false,"post":0,"folded":true,"bet":0,"returned":0,"won":0,"strength":0,"second_strength":0,"playing":"","second_playing":""},{"player_id":1456074443980800043,"name":"Jo","cards":"9hKs","blind":20,"ante":0,"starting_stack":1410,"stack":1390,"shown":false,"post":0,"folded":true,"bet":0,"returned":0,"won":0,"strength":0,"second_strength":0,"playing":"","second_playing":""},{"player_id":1456074443980800037,"name":"Di","cards":"5c8s","blind":0,"ante":0,"starting_stack":6190,"stack":6205,"shown":true,"post":0,"folded":false,"bet":0,"returned":3310,"won":2895,"strength":4888694,"second_strength":0,"playing":"","second_playing":""},{"player_id":1456074443980800044,"name":"Kim","cards":"8dAs","blind":0,"ante":0,"starting_stack":2880,"stack":2895,"shown":true,"post":0,"folded":false,"bet":0,"returned":0,"won":2895,"strength":4888694,"second_strength":0,"playing":"","second_playing":""}],"min_bet":20,"board":"7dThTc6s9s","events":[["raise",2,6190,true],["call",3,2880,true],["fold",0,0,false],["fold",1,0,false],["expose",-1,0,false],["board",-1,3,false],["board",-1,4,false],["board",-1,5,false]],"over":true,"exposed":true,"actor":null,"level":0,"pot":5790,"closed_pots":[5790],"awards":[[5790,[2,3],{"2":2895,"3":2895},0]],"winning_cards":"Th9s8s7d6s8d","variant":"holdem","is_bomb_pot":false,"runs_twice":false,"second_board":""},"actions":["p3 cbr 6190","p4 cc","p1 f","p2 f","p3 sm 5c8s","p4 sm 8dAs","d db 7dThTc","d db 6s","d db 9s"],"mode":"event","stakes":{"small_blind":10,"big_blind":20,"level":1,"buy_in":1000,"speed":"","min_bet":0,"max_bet":0,"ante":0,"variant":"holdem"},"practice":false,"quoted":null,"number":7}',1767225799.0);
INSERT INTO "hands" VALUES(18,'','{"version":2,"hand":{"seats":[{"player_id":1456074443980800038,"name":"Ed","cards":"AhAd","blind":20,"ante":0,"starting_stack":7570,"stack":9000,"shown":true,"post":0,"folded":false,"bet":0,"returned":0,"won":2860,"strength":4124329,"second_strength":0,"playing":"","second_playing":""},{"player_id":1456074443980800032,"name":"Ann","cards":"4dQd","blind":10,"ante":0,"starting_stack":1430,"stack":0,"shown":true,"post":0,"folded":false,"bet":0,"returned":0,"won":0,"strength":969368,"second_strength":0,"playing":"","second_playing":""}],"min_bet":20,"board":"8cTcAs9c3d","events":[["raise",1,1430,true],["call",0,1410,false],["expose",-1,0,false],["board",-1,3,false],["board",-1,4,false],["board",-1,5,false]],"over":true,"exposed":true,"actor":null,"level":0,"pot":2860,"closed_pots":[2860],"awards":[[2860,[0,1],{"0":2860},0]],"winning_cards":"AhAdAsTc9c","variant":"holdem","is_bomb_pot":false,"runs_twice":false,"second_board":""},"actions":["p2 cbr 1430","p1 cc","p1 sm AhAd","p2 sm 4dQd","d db 8cTcAs","d db 9c","d db 3d"],"mode":"event","stakes":{"small_blind":10,"big_blind":20,"level":1,"buy_in":1000,"speed":"","min_bet":0,"max_bet":0,"ante":0,"variant":"holdem"},"practice":false,"quoted":null,"number":8}',1767225815.0);
INSERT INTO "hands" VALUES(19,'','{"version":2,"hand":{"seats":[{"player_id":1456074443980800043,"name":"Jo","cards":"3d6c","blind":10,"ante":0,"starting_stack":1390,"stack":1380,"shown":false,"post":0,"folded":true,"bet":0,"returned":0,"won":0,"strength":0,"second_strength":0,"playing":"","second_playing":""},{"player_id":1456074443980800044,"name":"Kim","cards":"7dKd","blind":20,"ante":0,"starting_stack":2895,"stack":2905,"shown":false,"post":0,"folded":false,"bet":0,"returned":10,"won":20,"strength":0,"second_strength":0,"playing":"","second_playing":""},{"player_id":1456074443980800033,"name":"Bo","cards":"7hJc","blind":0,"ante":0,"starting_stack":10,"stack":10,"shown":false,"post":0,"folded":true,"bet":0,"returned":0,"won":0,"strength":0,"second_strength":0,"playing":"","second_playing":""}],"min_bet":20,"board":"","events":[["fold",2,0,false],["fold",0,0,false]],"over":true,"exposed":false,"actor":null,"level":0,"pot":20,"closed_pots":[20],"awards":[[20,[1],{"1":20},0]],"winning_cards":"","variant":"holdem","is_bomb_pot":false,"runs_twice":false,"second_board":""},"actions":["p3 f","p1 f"],"mode":"event","stakes":{"small_blind":10,"big_blind":20,"level":1,"buy_in":1000,"speed":"","min_bet":0,"max_bet":0,"ante":0,"variant":"holdem"},"practice":false,"quoted":null,"number":8}',1767225833.0);
INSERT INTO "hands" VALUES(20,'','{"version":2,"hand":{"seats":[{"player_id":1456074443980800037,"name":"Di","cards":"AdKc","blind":20,"ante":0,"starting_stack":6205,"stack":6215,"shown":false,"post":0,"folded":false,"bet":0,"returned":10,"won":20,"strength":0,"second_strength":0,"playing":"","second_playing":""},{"player_id":1456074443980800038,"name":"Ed","cards":"8d4c","blind":10,"ante":0,"starting_stack":9000,"stack":8990,"shown":false,"post":0,"folded":true,"bet":0,"returned":0,"won":0,"strength":0,"second_strength":0,"playing":"","second_playing":""}],"min_bet":20,"board":"","events":[["fold",1,0,false]],"over":true,"exposed":false,"actor":null,"level":0,"pot":20,"closed_pots":[20],"awards":[[20,[0],{"0":20},0]],"winning_cards":"","variant":"holdem","is_bomb_pot":false,"runs_twice":false,"second_board":""},"actions":["p2 f"],"mode":"event","stakes":{"small_blind":10,"big_blind":20,"level":1,"buy_in":1000,"speed":"","min_bet":0,"max_bet":0,"ante":0,"variant":"holdem"},"practice":false,"quoted":null,"number":9}',1767225841.0);
CREATE TABLE leader_periods (
	guild_id BIGINT NOT NULL, 
	family TEXT NOT NULL, 
	days INTEGER NOT NULL, 
	since INTEGER NOT NULL, 
	PRIMARY KEY (guild_id, family, days)
);
CREATE TABLE leaders (
	guild_id BIGINT NOT NULL, 
	family TEXT NOT NULL, 
	days INTEGER NOT NULL, 
	member_id BIGINT NOT NULL, 
	net BIGINT NOT NULL, 
	hands BIGINT NOT NULL, 
	PRIMARY KEY (guild_id, family, days, member_id)
);
INSERT INTO "leaders" VALUES(1456074443980800028,'poker',7,1456074443980800032,-1000,7);
INSERT INTO "leaders" VALUES(1456074443980800028,'poker',30,1456074443980800032,-1000,7);
INSERT INTO "leaders" VALUES(1456074443980800028,'poker',0,1456074443980800032,-1000,7);
INSERT INTO "leaders" VALUES(1456074443980800028,'tournament',7,1456074443980800032,-1000,7);
INSERT INTO "leaders" VALUES(1456074443980800028,'tournament',30,1456074443980800032,-1000,7);
INSERT INTO "leaders" VALUES(1456074443980800028,'tournament',0,1456074443980800032,-1000,7);
INSERT INTO "leaders" VALUES(1456074443980800028,'poker',7,1456074443980800033,0,8);
INSERT INTO "leaders" VALUES(1456074443980800028,'poker',30,1456074443980800033,0,8);
INSERT INTO "leaders" VALUES(1456074443980800028,'poker',0,1456074443980800033,0,8);
INSERT INTO "leaders" VALUES(1456074443980800028,'tournament',7,1456074443980800033,0,8);
INSERT INTO "leaders" VALUES(1456074443980800028,'tournament',30,1456074443980800033,0,8);
INSERT INTO "leaders" VALUES(1456074443980800028,'tournament',0,1456074443980800033,0,8);
INSERT INTO "leaders" VALUES(1456074443980800028,'poker',7,1456074443980800045,-1000,1);
INSERT INTO "leaders" VALUES(1456074443980800028,'poker',30,1456074443980800045,-1000,1);
INSERT INTO "leaders" VALUES(1456074443980800028,'poker',0,1456074443980800045,-1000,1);
INSERT INTO "leaders" VALUES(1456074443980800028,'tournament',7,1456074443980800045,-1000,1);
INSERT INTO "leaders" VALUES(1456074443980800028,'tournament',30,1456074443980800045,-1000,1);
INSERT INTO "leaders" VALUES(1456074443980800028,'tournament',0,1456074443980800045,-1000,1);
INSERT INTO "leaders" VALUES(1456074443980800028,'poker',7,1456074443980800046,-1000,5);
INSERT INTO "leaders" VALUES(1456074443980800028,'poker',30,1456074443980800046,-1000,5);
INSERT INTO "leaders" VALUES(1456074443980800028,'poker',0,1456074443980800046,-1000,5);
INSERT INTO "leaders" VALUES(1456074443980800028,'tournament',7,1456074443980800046,-1000,5);
INSERT INTO "leaders" VALUES(1456074443980800028,'tournament',30,1456074443980800046,-1000,5);
INSERT INTO "leaders" VALUES(1456074443980800028,'tournament',0,1456074443980800046,-1000,5);
INSERT INTO "leaders" VALUES(1456074443980800028,'poker',7,1456074443980800038,0,9);
INSERT INTO "leaders" VALUES(1456074443980800028,'poker',30,1456074443980800038,0,9);
INSERT INTO "leaders" VALUES(1456074443980800028,'poker',0,1456074443980800038,0,9);
INSERT INTO "leaders" VALUES(1456074443980800028,'tournament',7,1456074443980800038,0,9);
INSERT INTO "leaders" VALUES(1456074443980800028,'tournament',30,1456074443980800038,0,9);
INSERT INTO "leaders" VALUES(1456074443980800028,'tournament',0,1456074443980800038,0,9);
INSERT INTO "leaders" VALUES(1456074443980800028,'poker',7,1456074443980800040,-1000,1);
INSERT INTO "leaders" VALUES(1456074443980800028,'poker',30,1456074443980800040,-1000,1);
INSERT INTO "leaders" VALUES(1456074443980800028,'poker',0,1456074443980800040,-1000,1);
INSERT INTO "leaders" VALUES(1456074443980800028,'tournament',7,1456074443980800040,-1000,1);
INSERT INTO "leaders" VALUES(1456074443980800028,'tournament',30,1456074443980800040,-1000,1);
INSERT INTO "leaders" VALUES(1456074443980800028,'tournament',0,1456074443980800040,-1000,1);
INSERT INTO "leaders" VALUES(1456074443980800028,'poker',7,1456074443980800042,-1000,7);
INSERT INTO "leaders" VALUES(1456074443980800028,'poker',30,1456074443980800042,-1000,7);
INSERT INTO "leaders" VALUES(1456074443980800028,'poker',0,1456074443980800042,-1000,7);
INSERT INTO "leaders" VALUES(1456074443980800028,'tournament',7,1456074443980800042,-1000,7);
INSERT INTO "leaders" VALUES(1456074443980800028,'tournament',30,1456074443980800042,-1000,7);
INSERT INTO "leaders" VALUES(1456074443980800028,'tournament',0,1456074443980800042,-1000,7);
INSERT INTO "leaders" VALUES(1456074443980800028,'poker',7,1456074443980800034,-1000,2);
INSERT INTO "leaders" VALUES(1456074443980800028,'poker',30,1456074443980800034,-1000,2);
INSERT INTO "leaders" VALUES(1456074443980800028,'poker',0,1456074443980800034,-1000,2);
INSERT INTO "leaders" VALUES(1456074443980800028,'tournament',7,1456074443980800034,-1000,2);
INSERT INTO "leaders" VALUES(1456074443980800028,'tournament',30,1456074443980800034,-1000,2);
INSERT INTO "leaders" VALUES(1456074443980800028,'tournament',0,1456074443980800034,-1000,2);
INSERT INTO "leaders" VALUES(1456074443980800028,'poker',7,1456074443980800041,-1000,1);
INSERT INTO "leaders" VALUES(1456074443980800028,'poker',30,1456074443980800041,-1000,1);
INSERT INTO "leaders" VALUES(1456074443980800028,'poker',0,1456074443980800041,-1000,1);
INSERT INTO "leaders" VALUES(1456074443980800028,'tournament',7,1456074443980800041,-1000,1);
INSERT INTO "leaders" VALUES(1456074443980800028,'tournament',30,1456074443980800041,-1000,1);
INSERT INTO "leaders" VALUES(1456074443980800028,'tournament',0,1456074443980800041,-1000,1);
INSERT INTO "leaders" VALUES(1456074443980800028,'poker',7,1456074443980800043,0,8);
INSERT INTO "leaders" VALUES(1456074443980800028,'poker',30,1456074443980800043,0,8);
INSERT INTO "leaders" VALUES(1456074443980800028,'poker',0,1456074443980800043,0,8);
INSERT INTO "leaders" VALUES(1456074443980800028,'tournament',7,1456074443980800043,0,8);
INSERT INTO "leaders" VALUES(1456074443980800028,'tournament',30,1456074443980800043,0,8);
INSERT INTO "leaders" VALUES(1456074443980800028,'tournament',0,1456074443980800043,0,8);
INSERT INTO "leaders" VALUES(1456074443980800028,'poker',7,1456074443980800037,0,8);
INSERT INTO "leaders" VALUES(1456074443980800028,'poker',30,1456074443980800037,0,8);
INSERT INTO "leaders" VALUES(1456074443980800028,'poker',0,1456074443980800037,0,8);
INSERT INTO "leaders" VALUES(1456074443980800028,'tournament',7,1456074443980800037,0,8);
INSERT INTO "leaders" VALUES(1456074443980800028,'tournament',30,1456074443980800037,0,8);
INSERT INTO "leaders" VALUES(1456074443980800028,'tournament',0,1456074443980800037,0,8);
INSERT INTO "leaders" VALUES(1456074443980800028,'poker',7,1456074443980800039,-1000,1);
INSERT INTO "leaders" VALUES(1456074443980800028,'poker',30,1456074443980800039,-1000,1);
INSERT INTO "leaders" VALUES(1456074443980800028,'poker',0,1456074443980800039,-1000,1);
INSERT INTO "leaders" VALUES(1456074443980800028,'tournament',7,1456074443980800039,-1000,1);
INSERT INTO "leaders" VALUES(1456074443980800028,'tournament',30,1456074443980800039,-1000,1);
INSERT INTO "leaders" VALUES(1456074443980800028,'tournament',0,1456074443980800039,-1000,1);
INSERT INTO "leaders" VALUES(1456074443980800028,'poker',7,1456074443980800044,0,8);
INSERT INTO "leaders" VALUES(1456074443980800028,'poker',30,1456074443980800044,0,8);
INSERT INTO "leaders" VALUES(1456074443980800028,'poker',0,1456074443980800044,0,8);
INSERT INTO "leaders" VALUES(1456074443980800028,'tournament',7,1456074443980800044,0,8);
INSERT INTO "leaders" VALUES(1456074443980800028,'tournament',30,1456074443980800044,0,8);
INSERT INTO "leaders" VALUES(1456074443980800028,'tournament',0,1456074443980800044,0,8);
CREATE TABLE ledger (
	id INTEGER NOT NULL, 
	guild_id BIGINT NOT NULL, 
	member_id BIGINT NOT NULL, 
	amount BIGINT NOT NULL, 
	kind TEXT NOT NULL, 
	table_id BIGINT, 
	granted_by BIGINT, 
	at DOUBLE NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "ledger" VALUES(1,1456074443980800028,1456074443980800032,10000,'start',NULL,NULL,1767225600.0);
INSERT INTO "ledger" VALUES(2,1456074443980800028,1456074443980800032,-1000,'entry',1456074443980800049,NULL,1767225600.0);
INSERT INTO "ledger" VALUES(3,1456074443980800028,1456074443980800033,10000,'start',NULL,NULL,1767225600.0);
INSERT INTO "ledger" VALUES(4,1456074443980800028,1456074443980800033,-1000,'entry',1456074443980800049,NULL,1767225600.0);
INSERT INTO "ledger" VALUES(5,1456074443980800028,1456074443980800034,10000,'start',NULL,NULL,1767225600.0);
INSERT INTO "ledger" VALUES(6,1456074443980800028,1456074443980800034,-1000,'entry',1456074443980800049,NULL,1767225600.0);
INSERT INTO "ledger" VALUES(7,1456074443980800028,1456074443980800037,10000,'start',NULL,NULL,1767225600.0);
INSERT INTO "ledger" VALUES(8,1456074443980800028,1456074443980800037,-1000,'entry',1456074443980800049,NULL,1767225600.0);
INSERT INTO "ledger" VALUES(9,1456074443980800028,1456074443980800038,10000,'start',NULL,NULL,1767225600.0);
INSERT INTO "ledger" VALUES(10,1456074443980800028,1456074443980800038,-1000,'entry',1456074443980800049,NULL,1767225600.0);
INSERT INTO "ledger" VALUES(11,1456074443980800028,1456074443980800039,10000,'start',NULL,NULL,1767225600.0);
INSERT INTO "ledger" VALUES(12,1456074443980800028,1456074443980800039,-1000,'entry',1456074443980800049,NULL,1767225600.0);
INSERT INTO "ledger" VALUES(13,1456074443980800028,1456074443980800040,10000,'start',NULL,NULL,1767225600.0);
INSERT INTO "ledger" VALUES(14,1456074443980800028,1456074443980800040,-1000,'entry',1456074443980800049,NULL,1767225600.0);
INSERT INTO "ledger" VALUES(15,1456074443980800028,1456074443980800041,10000,'start',NULL,NULL,1767225600.0);
INSERT INTO "ledger" VALUES(16,1456074443980800028,1456074443980800041,-1000,'entry',1456074443980800049,NULL,1767225600.0);
INSERT INTO "ledger" VALUES(17,1456074443980800028,1456074443980800042,10000,'start',NULL,NULL,1767225600.0);
INSERT INTO "ledger" VALUES(18,1456074443980800028,1456074443980800042,-1000,'entry',1456074443980800049,NULL,1767225600.0);
INSERT INTO "ledger" VALUES(19,1456074443980800028,1456074443980800043,10000,'start',NULL,NULL,1767225600.0);
INSERT INTO "ledger" VALUES(20,1456074443980800028,1456074443980800043,-1000,'entry',1456074443980800049,NULL,1767225600.0);
INSERT INTO "ledger" VALUES(21,1456074443980800028,1456074443980800044,10000,'start',NULL,NULL,1767225600.0);
INSERT INTO "ledger" VALUES(22,1456074443980800028,1456074443980800044,-1000,'entry',1456074443980800049,NULL,1767225600.0);
INSERT INTO "ledger" VALUES(23,1456074443980800028,1456074443980800045,10000,'start',NULL,NULL,1767225600.0);
INSERT INTO "ledger" VALUES(24,1456074443980800028,1456074443980800045,-1000,'entry',1456074443980800049,NULL,1767225600.0);
INSERT INTO "ledger" VALUES(25,1456074443980800028,1456074443980800046,10000,'start',NULL,NULL,1767225600.0);
INSERT INTO "ledger" VALUES(26,1456074443980800028,1456074443980800046,-1000,'entry',1456074443980800049,NULL,1767225600.0);
CREATE TABLE night_results (
	season_id BIGINT NOT NULL, 
	event_id BIGINT NOT NULL, 
	player_id BIGINT NOT NULL, 
	name TEXT NOT NULL, 
	place INTEGER NOT NULL, 
	points DOUBLE NOT NULL, 
	PRIMARY KEY (season_id, event_id, player_id)
);
CREATE TABLE nights (
	season_id BIGINT NOT NULL, 
	event_id BIGINT NOT NULL, 
	name TEXT NOT NULL, 
	at DOUBLE NOT NULL, 
	struck_by BIGINT, 
	PRIMARY KEY (season_id, event_id)
);
CREATE TABLE preferences (
	guild_id BIGINT NOT NULL, 
	member_id BIGINT NOT NULL, 
	dms BOOLEAN, 
	pings TEXT, 
	PRIMARY KEY (guild_id, member_id)
);
CREATE TABLE removed_servers (
	guild_id BIGINT NOT NULL, 
	since DOUBLE NOT NULL, 
	PRIMARY KEY (guild_id)
);
CREATE TABLE results (
	id INTEGER NOT NULL, 
	guild_id BIGINT NOT NULL, 
	member_id BIGINT NOT NULL, 
	family TEXT NOT NULL, 
	net BIGINT NOT NULL, 
	at DOUBLE NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "results" VALUES(1,1456074443980800028,1456074443980800045,'poker',-1000,1767225613.0);
INSERT INTO "results" VALUES(2,1456074443980800028,1456074443980800040,'poker',-1000,1767225622.0);
INSERT INTO "results" VALUES(3,1456074443980800028,1456074443980800041,'poker',-1000,1767225631.0);
INSERT INTO "results" VALUES(4,1456074443980800028,1456074443980800039,'poker',-1000,1767225640.0);
INSERT INTO "results" VALUES(5,1456074443980800028,1456074443980800034,'poker',-1000,1767225665.0);
INSERT INTO "results" VALUES(6,1456074443980800028,1456074443980800046,'poker',-1000,1767225740.0);
INSERT INTO "results" VALUES(7,1456074443980800028,1456074443980800042,'poker',-1000,1767225790.0);
INSERT INTO "results" VALUES(8,1456074443980800028,1456074443980800032,'poker',-1000,1767225815.0);
CREATE TABLE season_marks (
	season_id BIGINT NOT NULL, 
	family TEXT NOT NULL, 
	member_id BIGINT NOT NULL, 
	closing BOOLEAN NOT NULL, 
	name TEXT NOT NULL, 
	net BIGINT NOT NULL, 
	hands BIGINT NOT NULL, 
	PRIMARY KEY (season_id, family, member_id, closing)
);
CREATE TABLE seasons (
	id INTEGER NOT NULL, 
	guild_id BIGINT NOT NULL, 
	name TEXT NOT NULL, 
	best INTEGER, 
	started_at DOUBLE NOT NULL, 
	ended_at DOUBLE, 
	PRIMARY KEY (id)
);
INSERT INTO "seasons" VALUES(1,1456074443980800028,'Winter',NULL,1767225600.0,NULL);
CREATE TABLE server_settings (
	guild_id BIGINT NOT NULL, 
	timezone TEXT, 
	organisers BIGINT, 
	mode TEXT, 
	blinds TEXT, 
	timer INTEGER, 
	bankroll BIGINT, 
	daily BIGINT, 
	dms BOOLEAN, 
	language TEXT, 
	resets INTEGER, 
	PRIMARY KEY (guild_id)
);
CREATE TABLE stakes (
	table_id BIGINT NOT NULL, 
	member_id BIGINT NOT NULL, 
	guild_id BIGINT NOT NULL, 
	chips BIGINT NOT NULL, 
	PRIMARY KEY (table_id, member_id)
);
INSERT INTO "stakes" VALUES(1456074443980800049,1456074443980800033,1456074443980800028,17);
INSERT INTO "stakes" VALUES(1456074443980800049,1456074443980800037,1456074443980800028,3779);
INSERT INTO "stakes" VALUES(1456074443980800049,1456074443980800038,1456074443980800028,4177);
INSERT INTO "stakes" VALUES(1456074443980800049,1456074443980800043,1456074443980800028,2119);
INSERT INTO "stakes" VALUES(1456074443980800049,1456074443980800044,1456074443980800028,2908);
CREATE TABLE standings (
	guild_id BIGINT NOT NULL, 
	family TEXT NOT NULL, 
	day INTEGER NOT NULL, 
	member_id BIGINT NOT NULL, 
	name TEXT NOT NULL, 
	net BIGINT NOT NULL, 
	hands BIGINT NOT NULL, 
	wins BIGINT NOT NULL, 
	entered BIGINT NOT NULL, 
	raised BIGINT NOT NULL, 
	showdowns BIGINT NOT NULL, 
	showdowns_won BIGINT NOT NULL, 
	tournaments BIGINT NOT NULL, 
	firsts BIGINT NOT NULL, 
	seconds BIGINT NOT NULL, 
	thirds BIGINT NOT NULL, 
	biggest_win BIGINT NOT NULL, 
	best_hand BIGINT NOT NULL, milli_blinds BIGINT DEFAULT '0' NOT NULL, 
	PRIMARY KEY (guild_id, family, day, member_id)
);
INSERT INTO "standings" VALUES(1456074443980800028,'poker',0,1456074443980800032,'Ann',-1000,7,1,2,2,2,1,1,0,0,0,0,1400438,0);
INSERT INTO "standings" VALUES(1456074443980800028,'poker',20454,1456074443980800032,'Ann',-1000,7,1,2,2,2,1,1,0,0,0,0,1400438,0);
INSERT INTO "standings" VALUES(1456074443980800028,'tournament',0,1456074443980800032,'Ann',-1000,7,1,2,2,2,1,1,0,0,0,0,1400438,0);
INSERT INTO "standings" VALUES(1456074443980800028,'tournament',20454,1456074443980800032,'Ann',-1000,7,1,2,2,2,1,1,0,0,0,0,1400438,0);
INSERT INTO "standings" VALUES(1456074443980800028,'poker',0,1456074443980800033,'Bo',0,8,1,2,1,2,1,0,0,0,0,0,1818330,0);
INSERT INTO "standings" VALUES(1456074443980800028,'poker',20454,1456074443980800033,'Bo',0,8,1,2,1,2,1,0,0,0,0,0,1818330,0);
INSERT INTO "standings" VALUES(1456074443980800028,'tournament',0,1456074443980800033,'Bo',0,8,1,2,1,2,1,0,0,0,0,0,1818330,0);
INSERT INTO "standings" VALUES(1456074443980800028,'tournament',20454,1456074443980800033,'Bo',0,8,1,2,1,2,1,0,0,0,0,0,1818330,0);
INSERT INTO "standings" VALUES(1456074443980800028,'poker',0,1456074443980800045,'Lu',-1000,1,0,1,1,1,0,1,0,0,0,0,2934106,0);
INSERT INTO "standings" VALUES(1456074443980800028,'poker',20454,1456074443980800045,'Lu',-1000,1,0,1,1,1,0,1,0,0,0,0,2934106,0);
INSERT INTO "standings" VALUES(1456074443980800028,'tournament',0,1456074443980800045,'Lu',-1000,1,0,1,1,1,0,1,0,0,0,0,2934106,0);
INSERT INTO "standings" VALUES(1456074443980800028,'tournament',20454,1456074443980800045,'Lu',-1000,1,0,1,1,1,0,1,0,0,0,0,2934106,0);
INSERT INTO "standings" VALUES(1456074443980800028,'poker',0,1456074443980800046,'Max',-1000,5,2,4,1,4,2,1,0,0,0,0,6641100,0);
INSERT INTO "standings" VALUES(1456074443980800028,'poker',20454,1456074443980800046,'Max',-1000,5,2,4,1,4,2,1,0,0,0,0,6641100,0);
INSERT INTO "standings" VALUES(1456074443980800028,'tournament',0,1456074443980800046,'Max',-1000,5,2,4,1,4,2,1,0,0,0,0,6641100,0);
INSERT INTO "standings" VALUES(1456074443980800028,'tournament',20454,1456074443980800046,'Max',-1000,5,2,4,1,4,2,1,0,0,0,0,6641100,0);
INSERT INTO "standings" VALUES(1456074443980800028,'poker',0,1456074443980800038,'Ed',0,9,6,6,4,6,6,0,0,0,0,0,5028504,0);
INSERT INTO "standings" VALUES(1456074443980800028,'poker',20454,1456074443980800038,'Ed',0,9,6,6,4,6,6,0,0,0,0,0,5028504,0);
INSERT INTO "standings" VALUES(1456074443980800028,'tournament',0,1456074443980800038,'Ed',0,9,6,6,4,6,6,0,0,0,0,0,5028504,0);
INSERT INTO "standings" VALUES(1456074443980800028,'tournament',20454,1456074443980800038,'Ed',0,9,6,6,4,6,6,0,0,0,0,0,5028504,0);
INSERT INTO "standings" VALUES(1456074443980800028,'poker',0,1456074443980800040,'Gus',-1000,1,0,1,1,1,0,1,0,0,0,0,973719,0);
INSERT INTO "standings" VALUES(1456074443980800028,'poker',20454,1456074443980800040,'Gus',-1000,1,0,1,1,1,0,1,0,0,0,0,973719,0);
INSERT INTO "standings" VALUES(1456074443980800028,'tournament',0,1456074443980800040,'Gus',-1000,1,0,1,1,1,0,1,0,0,0,0,973719,0);
INSERT INTO "standings" VALUES(1456074443980800028,'tournament',20454,1456074443980800040,'Gus',-1000,1,0,1,1,1,0,1,0,0,0,0,973719,0);
INSERT INTO "standings" VALUES(1456074443980800028,'poker',0,1456074443980800042,'Ivy',-1000,7,2,4,2,4,2,1,0,0,0,0,3004828,0);
INSERT INTO "standings" VALUES(1456074443980800028,'poker',20454,1456074443980800042,'Ivy',-1000,7,2,4,2,4,2,1,0,0,0,0,3004828,0);
INSERT INTO "standings" VALUES(1456074443980800028,'tournament',0,1456074443980800042,'Ivy',-1000,7,2,4,2,4,2,1,0,0,0,0,3004828,0);
INSERT INTO "standings" VALUES(1456074443980800028,'tournament',20454,1456074443980800042,'Ivy',-1000,7,2,4,2,4,2,1,0,0,0,0,3004828,0);
INSERT INTO "standings" VALUES(1456074443980800028,'poker',0,1456074443980800034,'Cy',-1000,2,0,1,0,1,0,1,0,0,0,0,3984518,0);
INSERT INTO "standings" VALUES(1456074443980800028,'poker',20454,1456074443980800034,'Cy',-1000,2,0,1,0,1,0,1,0,0,0,0,3984518,0);
INSERT INTO "standings" VALUES(1456074443980800028,'tournament',0,1456074443980800034,'Cy',-1000,2,0,1,0,1,0,1,0,0,0,0,3984518,0);
INSERT INTO "standings" VALUES(1456074443980800028,'tournament',20454,1456074443980800034,'Cy',-1000,2,0,1,0,1,0,1,0,0,0,0,3984518,0);
INSERT INTO "standings" VALUES(1456074443980800028,'poker',0,1456074443980800041,'Hal',-1000,1,0,1,1,1,0,1,0,0,0,0,3425516,0);
INSERT INTO "standings" VALUES(1456074443980800028,'poker',20454,1456074443980800041,'Hal',-1000,1,0,1,1,1,0,1,0,0,0,0,3425516,0);
INSERT INTO "standings" VALUES(1456074443980800028,'tournament',0,1456074443980800041,'Hal',-1000,1,0,1,1,1,0,1,0,0,0,0,3425516,0);
INSERT INTO "standings" VALUES(1456074443980800028,'tournament',20454,1456074443980800041,'Hal',-1000,1,0,1,1,1,0,1,0,0,0,0,3425516,0);
INSERT INTO "standings" VALUES(1456074443980800028,'poker',0,1456074443980800043,'Jo',0,8,3,4,3,4,3,0,0,0,0,0,6571212,0);
INSERT INTO "standings" VALUES(1456074443980800028,'poker',20454,1456074443980800043,'Jo',0,8,3,4,3,4,3,0,0,0,0,0,6571212,0);
INSERT INTO "standings" VALUES(1456074443980800028,'tournament',0,1456074443980800043,'Jo',0,8,3,4,3,4,3,0,0,0,0,0,6571212,0);
INSERT INTO "standings" VALUES(1456074443980800028,'tournament',20454,1456074443980800043,'Jo',0,8,3,4,3,4,3,0,0,0,0,0,6571212,0);
INSERT INTO "standings" VALUES(1456074443980800028,'poker',0,1456074443980800037,'Di',0,8,5,5,4,5,4,0,0,0,0,0,6072676,0);
INSERT INTO "standings" VALUES(1456074443980800028,'poker',20454,1456074443980800037,'Di',0,8,5,5,4,5,4,0,0,0,0,0,6072676,0);
INSERT INTO "standings" VALUES(1456074443980800028,'tournament',0,1456074443980800037,'Di',0,8,5,5,4,5,4,0,0,0,0,0,6072676,0);
INSERT INTO "standings" VALUES(1456074443980800028,'tournament',20454,1456074443980800037,'Di',0,8,5,5,4,5,4,0,0,0,0,0,6072676,0);
INSERT INTO "standings" VALUES(1456074443980800028,'poker',0,1456074443980800039,'Flo',-1000,1,0,1,0,1,0,1,0,0,0,0,969060,0);
INSERT INTO "standings" VALUES(1456074443980800028,'poker',20454,1456074443980800039,'Flo',-1000,1,0,1,0,1,0,1,0,0,0,0,969060,0);
INSERT INTO "standings" VALUES(1456074443980800028,'tournament',0,1456074443980800039,'Flo',-1000,1,0,1,0,1,0,1,0,0,0,0,969060,0);
INSERT INTO "standings" VALUES(1456074443980800028,'tournament',20454,1456074443980800039,'Flo',-1000,1,0,1,0,1,0,1,0,0,0,0,969060,0);
INSERT INTO "standings" VALUES(1456074443980800028,'poker',0,1456074443980800044,'Kim',0,8,4,4,2,4,3,0,0,0,0,0,5168314,0);
INSERT INTO "standings" VALUES(1456074443980800028,'poker',20454,1456074443980800044,'Kim',0,8,4,4,2,4,3,0,0,0,0,0,5168314,0);
INSERT INTO "standings" VALUES(1456074443980800028,'tournament',0,1456074443980800044,'Kim',0,8,4,4,2,4,3,0,0,0,0,0,5168314,0);
INSERT INTO "standings" VALUES(1456074443980800028,'tournament',20454,1456074443980800044,'Kim',0,8,4,4,2,4,3,0,0,0,0,0,5168314,0);
CREATE TABLE tables (
	id BIGINT NOT NULL, 
	guild_id BIGINT NOT NULL, 
	channel_id BIGINT NOT NULL, 
	closed BOOLEAN NOT NULL, 
	revision BIGINT NOT NULL, 
	game TEXT NOT NULL, 
	owed TEXT NOT NULL, 
	outbox TEXT NOT NULL, event_id BIGINT, 
	PRIMARY KEY (id)
);
INSERT INTO "tables" VALUES(1456074443980800081,1456074443980800028,1456074443980800081,0,64,'{"version":2,"mode":"event","table":{"seats":{"players":[{"name":"Ed","cards":"8d4c","id":1456074443980800038,"username":"user7","seat":6,"chips":8990,"computer":"","timeouts":0,"away":false,"idle_since":null,"wants_to_start":false,"must_accept":false,"kicked":false,"leaving":false,"hands":9,"has_moved":true,"time_bank":30,"queued":null,"queued_rebuy":null,"sits_out":false,"will_show":false,"straddles":false,"runs_it_twice":false,"skips_bomb_pots":false},{"name":"Di","cards":"AdKc","id":1456074443980800037,"username":"user6","seat":7,"chips":6215,"computer":"","timeouts":0,"away":false,"idle_since":null,"wants_to_start":false,"must_accept":false,"kicked":false,"leaving":false,"hands":1,"has_moved":false,"time_bank":30,"queued":null,"queued_rebuy":null,"sits_out":false,"will_show":false,"straddles":false,"runs_it_twice":false,"skips_bomb_pots":false}],"host_id":null,"knocked_out_host":null,"kicked_at":{},"waiting":{"waiters":[]}},"timing":{"turn_seconds":300,"now":1767225841.0,"due":null,"played":223.0,"age":241.0,"paused":false,"on_host_since":0.0,"time_bank_of":null},"shoe":{"cards":"","dealt":0},"rounds_dealt":9,"turn":59,"practice":false,"ending":null,"closed":false,"unseen":[{"hand":9,"player_id":1456074443980800038,"name":"Ed","cards":"8d4c"},{"hand":9,"player_id":1456074443980800037,"name":"Di","cards":"AdKc"}],"shown":[],"asked_again":{},"quoted_farewell":null},"house":{"number":2,"level":1},"round":null,"last_result":{"version":2,"mode":"event","number":9,"round":{"PokerFacts":{"seats":[{"player_id":1456074443980800037,"name":"Di","cards":"AdKc","blind":20,"ante":0,"starting_stack":6205,"stack":6215,"shown":false,"post":0,"folded":false,"bet":0,"returned":10,"won":20,"strength":0,"second_strength":0,"playing":"","second_playing":""},{"player_id":1456074443980800038,"name":"Ed","cards":"8d4c","blind":10,"ante":0,"starting_stack":9000,"stack":8990,"shown":false,"post":0,"folded":true,"bet":0,"returned":0,"won":0,"strength":0,"second_strength":0,"playing":"","second_playing":""}],"min_bet":20,"board":"","events":[["fold",1,0,false]],"over":true,"exposed":false,"actor":null,"level":0,"pot":20,"closed_pots":[20],"awards":[[20,[0],{"0":20},0]],"winning_cards":"","variant":"holdem","is_bomb_pot":false,"runs_twice":false,"second_board":""}},"seats":[{"player_id":1456074443980800038,"name":"Ed","username":"user7","status":"","chips":8990,"wins":null,"bet":null},{"player_id":1456074443980800037,"name":"Di","username":"user6","status":"","chips":6215,"wins":null,"bet":null}],"stakes":{"small_blind":10,"big_blind":20,"level":1,"buy_in":1000,"speed":"","min_bet":0,"max_bet":0,"ante":0,"variant":"holdem"},"practice":false,"finishes":[],"shown":[]}}','[]','{"message_id": 1456075446419456001, "posts": 9, "salt": "", "settled_page": 8, "ping_id": null, "pinged_turn": null, "seat_calls": {}, "greeted": [1456074443980800038, 1456074443980800037], "litter": [], "dm_page": 9, "dms_sent": [1456074443980800038, 1456074443980800037], "dm_channels": {"1456074443980800040": 1456074469146624009, "1456074443980800042": 1456074469146624010, "1456074443980800038": 1456074469146624011, "1456074443980800046": 1456074469146624002, "1456074443980800032": 1456074469146624003, "1456074443980800037": 1456074469146624032}, "dms_closed": [], "told_dms_closed": []}',1456074443980800049);
INSERT INTO "tables" VALUES(1456074443980800085,1456074443980800028,1456074443980800085,0,62,'{"version":2,"mode":"event","table":{"seats":{"players":[{"name":"Kim","cards":"JsKs","id":1456074443980800044,"username":"user13","seat":6,"chips":2905,"computer":"","timeouts":0,"away":false,"idle_since":null,"wants_to_start":false,"must_accept":false,"kicked":false,"leaving":false,"hands":8,"has_moved":true,"time_bank":30,"queued":null,"queued_rebuy":null,"sits_out":false,"will_show":false,"straddles":false,"runs_it_twice":false,"skips_bomb_pots":false},{"name":"Bo","cards":"6sKc","id":1456074443980800033,"username":"user3","seat":7,"chips":10,"computer":"","timeouts":0,"away":false,"idle_since":null,"wants_to_start":false,"must_accept":false,"kicked":false,"leaving":false,"hands":7,"has_moved":true,"time_bank":30,"queued":null,"queued_rebuy":null,"sits_out":false,"will_show":false,"straddles":false,"runs_it_twice":false,"skips_bomb_pots":false},{"name":"Jo","cards":"Ts3s","id":1456074443980800043,"username":"user12","seat":8,"chips":1380,"computer":"","timeouts":0,"away":false,"idle_since":null,"wants_to_start":false,"must_accept":false,"kicked":false,"leaving":false,"hands":6,"has_moved":true,"time_bank":30,"queued":null,"queued_rebuy":null,"sits_out":false,"will_show":false,"straddles":false,"runs_it_twice":false,"skips_bomb_pots":false}],"host_id":null,"knocked_out_host":null,"kicked_at":{},"waiting":{"waiters":[]}},"timing":{"turn_seconds":300,"now":1767225836.0,"due":1767226136.0,"played":236.0,"age":236.0,"paused":false,"on_host_since":0.0,"time_bank_of":null},"shoe":{"cards":"","dealt":0},"rounds_dealt":9,"turn":58,"practice":false,"ending":null,"closed":false,"unseen":[{"hand":8,"player_id":1456074443980800044,"name":"Kim","cards":"7dKd"},{"hand":8,"player_id":1456074443980800033,"name":"Bo","cards":"7hJc"},{"hand":8,"player_id":1456074443980800043,"name":"Jo","cards":"3d6c"}],"shown":[],"asked_again":{},"quoted_farewell":null},"house":{"number":4,"level":1},"round":{"setup":{"entrants":[[1456074443980800044,"Kim",2905,"JsKs"],[1456074443980800033,"Bo",10,"6sKc"],[1456074443980800043,"Jo",1380,"Ts3s"]],"blinds":[10,20,0],"antes":[],"min_bet":20,"posts":[0,0,0],"variant":"holdem","starts_on_the_flop":false,"twice":[],"board":"3dJd8s7cAc","stub":"QcAh6h8h7d9sAs8d7s9dAd9h5cTcQd3h5d6c4dKd2s8c5sQsThJc4hTd7h9c4cKh3c6dJh2dQh2c5h4s2h","max_raises":50},"actions":[]},"last_result":null}','[{"version":2,"mode":"event","number":8,"round":{"PokerFacts":{"seats":[{"player_id":1456074443980800043,"name":"Jo","cards":"3d6c","blind":10,"ante":0,"starting_stack":1390,"stack":1380,"shown":false,"post":0,"folded":true,"bet":0,"returned":0,"won":0,"strength":0,"second_strength":0,"playing":"","second_playing":""},{"player_id":1456074443980800044,"name":"Kim","cards":"7dKd","blind":20,"ante":0,"starting_stack":2895,"stack":2905,"shown":false,"post":0,"folded":false,"bet":0,"returned":10,"won":20,"strength":0,"second_strength":0,"playing":"","second_playing":""},{"player_id":1456074443980800033,"name":"Bo","cards":"7hJc","blind":0,"ante":0,"starting_stack":10,"stack":10,"shown":false,"post":0,"folded":true,"bet":0,"returned":0,"won":0,"strength":0,"second_strength":0,"playing":"","second_playing":""}],"min_bet":20,"board":"","events":[["fold",2,0,false],["fold",0,0,false]],"over":true,"exposed":false,"actor":null,"level":0,"pot":20,"closed_pots":[20],"awards":[[20,[1],{"1":20},0]],"winning_cards":"","variant":"holdem","is_bomb_pot":false,"runs_twice":false,"second_board":""}},"seats":[{"player_id":1456074443980800044,"name":"Kim","username":"user13","status":"","chips":2905,"wins":null,"bet":null},{"player_id":1456074443980800033,"name":"Bo","username":"user3","status":"","chips":10,"wins":null,"bet":null},{"player_id":1456074443980800043,"name":"Jo","username":"user12","status":"","chips":1380,"wins":null,"bet":null}],"stakes":{"small_blind":10,"big_blind":20,"level":1,"buy_in":1000,"speed":"","min_bet":0,"max_bet":0,"ante":0,"variant":"holdem"},"practice":false,"finishes":[],"shown":[]}]','{"message_id": 1456075433836544001, "posts": 9, "salt": "", "settled_page": 8, "ping_id": null, "pinged_turn": null, "seat_calls": {}, "greeted": [1456074443980800044, 1456074443980800033, 1456074443980800043], "litter": [], "dm_page": 9, "dms_sent": [1456074443980800044, 1456074443980800033, 1456074443980800043], "dm_channels": {"1456074443980800037": 1456074469146624032, "1456074443980800039": 1456074469146624033, "1456074443980800044": 1456074469146624034, "1456074443980800033": 1456074469146624004, "1456074443980800043": 1456074469146624020}, "dms_closed": [], "told_dms_closed": []}',1456074443980800049);
CREATE UNIQUE INDEX one_table_a_channel ON tables (channel_id) WHERE NOT closed;
CREATE INDEX stakes_by_member ON stakes (guild_id, member_id);
CREATE INDEX results_by_member ON results (guild_id, member_id, family, id);
CREATE UNIQUE INDEX one_event_a_channel ON events (channel_id) WHERE NOT closed;
CREATE INDEX leaders_in_order ON leaders (guild_id, family, days, net, hands, member_id);
CREATE INDEX seasons_by_server ON seasons (guild_id);
CREATE INDEX hands_by_age ON hands (at);
CREATE INDEX players_by_hand ON hand_players (hand_id);
COMMIT;

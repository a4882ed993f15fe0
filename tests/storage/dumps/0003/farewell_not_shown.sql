BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0003');
CREATE TABLE bankrolls (
	guild_id BIGINT NOT NULL, 
	member_id BIGINT NOT NULL, 
	balance BIGINT NOT NULL, 
	topped_up_on INTEGER, 
	PRIMARY KEY (guild_id, member_id), 
	CONSTRAINT no_debt CHECK (balance >= 0)
);
INSERT INTO "bankrolls" VALUES(1456074443980800021,1456074443980800025,10010,NULL);
INSERT INTO "bankrolls" VALUES(1456074443980800021,1456074443980800026,9990,NULL);
CREATE TABLE damaged_tables (
	id INTEGER NOT NULL, 
	table_id BIGINT NOT NULL, 
	guild_id BIGINT NOT NULL, 
	game TEXT NOT NULL, 
	reason TEXT NOT NULL, 
	at DOUBLE NOT NULL, 
	PRIMARY KEY (id)
);
CREATE TABLE hand_players (
	guild_id BIGINT NOT NULL, 
	member_id BIGINT NOT NULL, 
	hand_id BIGINT NOT NULL, 
	PRIMARY KEY (guild_id, member_id, hand_id)
);
INSERT INTO "hand_players" VALUES(1456074443980800021,1456074443980800026,1);
INSERT INTO "hand_players" VALUES(1456074443980800021,1456074443980800025,1);
CREATE TABLE hands (
	id INTEGER NOT NULL, 
	title TEXT NOT NULL, 
	record TEXT NOT NULL, 
	at DOUBLE NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "hands" VALUES(1,'No-limit hold''em · 5/10','{"seats":[{"player_id":1456074443980800026,"name":"Bo","blind":10,"ante":0,"starting_stack":1000,"finishing_stack":990,"cards":"AsAd","shown":false},{"player_id":1456074443980800025,"name":"Ann","blind":5,"ante":0,"starting_stack":1000,"finishing_stack":1010,"cards":"KsKd","shown":false}],"min_bet":10,"actions":["p2 cbr 30","p1 f"],"story":["Ann raises to 30","Bo folds","Pot of 20 to Ann","Uncalled 20 back to Ann"],"result":"Ann wins 20 uncontested"}',1767225600.0);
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
INSERT INTO "ledger" VALUES(1,1456074443980800021,1456074443980800025,10000,'start',NULL,NULL,1767225600.0);
INSERT INTO "ledger" VALUES(2,1456074443980800021,1456074443980800025,-1000,'buy-in',1456074443980800028,NULL,1767225600.0);
INSERT INTO "ledger" VALUES(3,1456074443980800021,1456074443980800026,10000,'start',NULL,NULL,1767225600.0);
INSERT INTO "ledger" VALUES(4,1456074443980800021,1456074443980800026,-1000,'buy-in',1456074443980800028,NULL,1767225600.0);
INSERT INTO "ledger" VALUES(5,1456074443980800021,1456074443980800025,1010,'cash-out',1456074443980800028,NULL,1767225600.0);
INSERT INTO "ledger" VALUES(6,1456074443980800021,1456074443980800026,990,'cash-out',1456074443980800028,NULL,1767225600.0);
CREATE TABLE results (
	id INTEGER NOT NULL, 
	guild_id BIGINT NOT NULL, 
	member_id BIGINT NOT NULL, 
	family TEXT NOT NULL, 
	net BIGINT NOT NULL, 
	at DOUBLE NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "results" VALUES(1,1456074443980800021,1456074443980800025,'poker',10,1767225600.0);
INSERT INTO "results" VALUES(2,1456074443980800021,1456074443980800026,'poker',-10,1767225600.0);
CREATE TABLE stakes (
	table_id BIGINT NOT NULL, 
	member_id BIGINT NOT NULL, 
	guild_id BIGINT NOT NULL, 
	chips BIGINT NOT NULL, 
	PRIMARY KEY (table_id, member_id)
);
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
	best_hand BIGINT NOT NULL, 
	PRIMARY KEY (guild_id, family, day, member_id)
);
INSERT INTO "standings" VALUES(1456074443980800021,'poker',0,1456074443980800025,'Ann',10,1,1,1,1,0,0,0,0,0,0,20,0);
INSERT INTO "standings" VALUES(1456074443980800021,'poker',20454,1456074443980800025,'Ann',10,1,1,1,1,0,0,0,0,0,0,20,0);
INSERT INTO "standings" VALUES(1456074443980800021,'poker',0,1456074443980800026,'Bo',-10,1,0,0,0,0,0,0,0,0,0,0,0);
INSERT INTO "standings" VALUES(1456074443980800021,'poker',20454,1456074443980800026,'Bo',-10,1,0,0,0,0,0,0,0,0,0,0,0);
CREATE TABLE tables (
	id BIGINT NOT NULL, 
	guild_id BIGINT NOT NULL, 
	channel_id BIGINT NOT NULL, 
	closed BOOLEAN NOT NULL, 
	revision BIGINT NOT NULL, 
	game TEXT NOT NULL, 
	owed TEXT NOT NULL, 
	outbox TEXT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "tables" VALUES(1456074443980800028,1456074443980800021,1456074443980800024,1,6,'{"version":1,"mode":"holdem","table":{"seats":{"players":[{"name":"Ann","cards":"KsKd","id":1456074443980800025,"username":"user2","seat":0,"chips":0,"computer":"","timeouts":0,"away":false,"leaving":false},{"name":"Bo","cards":"AsAd","id":1456074443980800026,"username":"user3","seat":1,"chips":0,"computer":"","timeouts":0,"away":false,"leaving":false}],"host_id":1456074443980800025},"timing":{"turn_seconds":45,"now":1767225600.0,"due":null,"played":0.0,"paused":false},"rounds_dealt":1,"turn":3,"ending":true,"why_ended":"","practice":false,"last_result":{"stage":"Hand 1 \u00b7 Result","seats":[{"player_id":1456074443980800025,"name":"Ann","hands":[{"cards":"","hidden":2,"name":"","tag":"+20","bet":0,"acting":false,"won":true,"net":null}],"chips":1010,"status":"","caption":"","button":true,"username":"user2"},{"player_id":1456074443980800026,"name":"Bo","hands":[],"chips":990,"status":"folded","caption":"","button":false,"username":"user3"}],"layout":"poker","board":{"cards":"","hidden":0,"name":"","tag":"","bet":0,"acting":false,"won":false,"net":null},"lit":"","pot":0,"big_blind":0,"banner":"No showdown","result":"Ann wins 20 uncontested","lines":["Pot of 20 to Ann","Uncalled 20 back to Ann"],"title":"No-limit hold''em \u00b7 5/10","page":1,"turn":0,"actor":null,"notes":[],"options":[]},"farewell":{"stage":"Table closed","seats":[],"layout":"poker","board":{"cards":"","hidden":0,"name":"","tag":"","bet":0,"acting":false,"won":false,"net":null},"lit":"","pot":0,"big_blind":0,"banner":"","result":"","lines":["Ann: bought in 1,000, cashed out 1,010, net +10","Bo: bought in 1,000, cashed out 990, net \u221210","1 hand played. Every chip is back in its bankroll."],"title":"","page":0,"turn":0,"actor":null,"notes":[],"options":[]}},"house":{"small_blind":5,"big_blind":10,"buy_in":1000,"button":{"seat":0,"big_blind_id":1456074443980800026},"accounts":{"1456074443980800025":{"name":"Ann","bought_in":1000,"cashed_out":1010},"1456074443980800026":{"name":"Bo","bought_in":1000,"cashed_out":990}}},"round":null}','[{"stage": "Hand 1 \u00b7 Result", "seats": [{"player_id": 1456074443980800025, "name": "Ann", "hands": [{"cards": "", "hidden": 2, "name": "", "tag": "+20", "bet": 0, "acting": false, "won": true, "net": null}], "chips": 1010, "status": "", "caption": "", "button": true, "username": "user2"}, {"player_id": 1456074443980800026, "name": "Bo", "hands": [], "chips": 990, "status": "folded", "caption": "", "button": false, "username": "user3"}], "layout": "poker", "board": {"cards": "", "hidden": 0, "name": "", "tag": "", "bet": 0, "acting": false, "won": false, "net": null}, "lit": "", "pot": 0, "big_blind": 0, "banner": "No showdown", "result": "Ann wins 20 uncontested", "lines": ["Pot of 20 to Ann", "Uncalled 20 back to Ann"], "title": "No-limit hold''em \u00b7 5/10", "page": 1, "turn": 0, "actor": null, "notes": [], "options": []}]','{"message_id": 1456074443980800030, "posts": 1, "settled_page": 0, "ping_id": null, "pinged_turn": null, "litter": [], "dm_page": 1, "dms_sent": [1456074443980800025, 1456074443980800026], "dm_channels": {"1456074443980800025": 1456074443980800038, "1456074443980800026": 1456074443980800041}, "dms_closed": [], "told_dms_closed": []}');
CREATE UNIQUE INDEX one_table_a_channel ON tables (channel_id) WHERE NOT closed;
CREATE INDEX stakes_by_member ON stakes (guild_id, member_id);
CREATE INDEX results_by_member ON results (guild_id, member_id, family, id);
COMMIT;

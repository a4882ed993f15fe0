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
INSERT INTO "events" VALUES(1456074443980800042,1456074443980800028,1456074443980800031,0,5,'{"version":1,"event":{"terms":{"name":"Friday","game":"holdem","entry":1000,"stack":1500,"speed":"normal","seats":9,"turn_seconds":300,"late_minutes":30,"reentries":1,"ante":false,"official":true},"stage":"registering","contenders":{"1456074443980800032":{"id":1456074443980800032,"name":"Ann","username":"user2","computer":"","stack":1500,"entries":1,"is_in":true,"table":0,"seat":0,"away":false,"has_moved":false},"1456074443980800033":{"id":1456074443980800033,"name":"Bo","username":"user3","computer":"","stack":1500,"entries":1,"is_in":true,"table":0,"seat":0,"away":false,"has_moved":false},"1456074443980800034":{"id":1456074443980800034,"name":"Cy","username":"user4","computer":"","stack":1500,"entries":1,"is_in":true,"table":0,"seat":0,"away":false,"has_moved":false},"1456074443980800037":{"id":1456074443980800037,"name":"Di","username":"user6","computer":"","stack":1500,"entries":1,"is_in":true,"table":0,"seat":0,"away":false,"has_moved":false}},"seating":{"tables":{},"opened":0},"places":{"fallen":[],"wave":0,"prizes":[],"finishes":[]},"clock":{"played":0.0,"break_left":0.0,"waited":0.0,"paused":false},"given_up":0,"practice":false,"offer":null,"unanswered":[],"end":null},"organiser_id":1456074443980800036,"organiser":"Mo","start":1767384000.0,"repeats_from":1767384000.0,"time_zone":"Europe/London","empty_weeks":0,"now":1767225600.0}','{"message_id": 1456074443980800043, "posts": 1, "scheduled_id": 1456074443980800044, "reminded_of": null, "told_out": {}, "told_of_offer": false, "told_results": false, "failed_offers": 0}');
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
CREATE TABLE hands (
	id INTEGER NOT NULL, 
	title TEXT NOT NULL, 
	record TEXT NOT NULL, 
	at DOUBLE NOT NULL, 
	PRIMARY KEY (id)
);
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
INSERT INTO "ledger" VALUES(2,1456074443980800028,1456074443980800032,-1000,'entry',1456074443980800042,NULL,1767225600.0);
INSERT INTO "ledger" VALUES(3,1456074443980800028,1456074443980800033,10000,'start',NULL,NULL,1767225600.0);
INSERT INTO "ledger" VALUES(4,1456074443980800028,1456074443980800033,-1000,'entry',1456074443980800042,NULL,1767225600.0);
INSERT INTO "ledger" VALUES(5,1456074443980800028,1456074443980800034,10000,'start',NULL,NULL,1767225600.0);
INSERT INTO "ledger" VALUES(6,1456074443980800028,1456074443980800034,-1000,'entry',1456074443980800042,NULL,1767225600.0);
INSERT INTO "ledger" VALUES(7,1456074443980800028,1456074443980800037,10000,'start',NULL,NULL,1767225600.0);
INSERT INTO "ledger" VALUES(8,1456074443980800028,1456074443980800037,-1000,'entry',1456074443980800042,NULL,1767225600.0);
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
INSERT INTO "server_settings" VALUES(1456074443980800028,'Europe/London',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
CREATE TABLE stakes (
	table_id BIGINT NOT NULL, 
	member_id BIGINT NOT NULL, 
	guild_id BIGINT NOT NULL, 
	chips BIGINT NOT NULL, 
	PRIMARY KEY (table_id, member_id)
);
INSERT INTO "stakes" VALUES(1456074443980800042,1456074443980800032,1456074443980800028,1000);
INSERT INTO "stakes" VALUES(1456074443980800042,1456074443980800033,1456074443980800028,1000);
INSERT INTO "stakes" VALUES(1456074443980800042,1456074443980800034,1456074443980800028,1000);
INSERT INTO "stakes" VALUES(1456074443980800042,1456074443980800037,1456074443980800028,1000);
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
CREATE UNIQUE INDEX one_table_a_channel ON tables (channel_id) WHERE NOT closed;
CREATE INDEX stakes_by_member ON stakes (guild_id, member_id);
CREATE INDEX results_by_member ON results (guild_id, member_id, family, id);
CREATE UNIQUE INDEX one_event_a_channel ON events (channel_id) WHERE NOT closed;
CREATE INDEX leaders_in_order ON leaders (guild_id, family, days, net, hands, member_id);
CREATE INDEX seasons_by_server ON seasons (guild_id);
CREATE INDEX hands_by_age ON hands (at);
CREATE INDEX players_by_hand ON hand_players (hand_id);
COMMIT;

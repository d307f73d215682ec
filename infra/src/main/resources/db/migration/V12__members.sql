-- A token names a holder, who holds seats. A seat's link is the one token of a holder with no name and one seat.
create table holders (
    id          text        collate "C" primary key,
    -- A member has a name.
    name        text,
    organiser   boolean     not null default false,
    created_at  timestamptz,
    discord     text,
    -- When his quota of messages to himself will be full again.
    requests_full_at timestamptz not null default '-infinity'
);

create index members_by_name on holders (lower(name), id) where name is not null;

-- A seat has one main holding, whose key is empty, and one for each of its keys.
create table holdings (
    game        text    collate "C" not null references games,
    seat        text    not null,
    key         text    not null,
    holder      text    collate "C" not null references holders,
    name        text,
    read_only   boolean not null default false,
    battle      text,
    by_umpire   boolean not null default false,
    primary key (game, seat, key)
);

create index holdings_by_holder on holdings (holder, game);

insert into holders (id) select left(hash, 20) from tokens where not pending;
insert into holdings
select game, seat, coalesce(key, ''), left(hash, 20), name, read_only, battle, by_umpire from tokens where not pending;

alter table subscriptions add column holder text collate "C" references holders on delete cascade;
update subscriptions set holder = left(token, 20);
alter table subscriptions drop column token, alter column holder set not null;

alter table tokens
  add column id         text,
  -- link, device, program, sign-in or invitation
  add column kind       text not null default 'link',
  add column holder     text collate "C" references holders on delete cascade,
  -- A program's scopes, or an invitation's seats, with commas between.
  add column grants     text,
  -- How a device, or its sign-in link, came about.
  add column via        text,
  -- The device that made a sign-in link, which ends with it.
  add column maker      text references tokens on delete cascade,
  -- The game's last entry when an invitation was made.
  add column entry      int,
  add column created_at timestamptz,
  add column used_at    timestamptz,
  add column expires_at timestamptz,
  alter column game drop not null,
  alter column pending set default false;

-- A claim's token, which has yet to be used, goes to the holder whose place it will take.
update tokens set id = left(hash, 16), holder = holdings.holder
from holdings where (holdings.game, holdings.seat, holdings.key) = (tokens.game, tokens.seat, coalesce(tokens.key, ''));
delete from tokens where holder is null;

alter table tokens
  drop column seat, drop column key, drop column read_only, drop column battle, drop column by_umpire,
  alter column id set not null,
  alter column kind drop default;

-- Only a link or an invitation has a game, and an invitation has no holder.
update tokens set name = null;
create index tokens_by_holder on tokens (holder);
create index invitations_by_game on tokens (game) where kind = 'invitation';
create index tokens_by_maker on tokens (maker) where maker is not null;

-- The organiser who made it. It refers to no row, since he may leave.
alter table games add column creator text collate "C";
create index games_by_creator on games (creator) where creator is not null;

-- Each time that a member held a seat or a key, by the entries of its campaign or lone battle. It outlasts the holding.
create table tenures (
    member      text   collate "C" not null references holders on delete cascade,
    game        text   collate "C" not null references games,
    seat        text   not null,
    key         text   not null,
    battle      text,
    -- Every name that his commands have had as their `person`.
    names       text[] not null,
    -- If he brought the seat's own link, this is when that link was made, since it was he who played with it.
    since       int    not null,
    until       int
);

create index tenures_by_game on tenures (game, seat);
create index tenures_by_member on tenures (member);

-- How far each holding has read the news of its game, or of one of that game's battles.
create table read_marks (
    game        text collate "C" not null,
    seat        text not null,
    key         text not null,
    log         text collate "C" not null,
    entry       int  not null,
    cursor      text not null,
    primary key (game, seat, key, log),
    foreign key (game, seat, key) references holdings on delete cascade
);

-- A cache of what a member's list says of each game. It is unlogged and has no foreign key, so a write waits for no disk.
create unlogged table glances (
    member  text collate "C" not null,
    scope   text not null,
    game    text collate "C" not null,
    seat    text not null,
    key     text not null,
    release text not null,
    state   text not null,
    body    text not null,
    primary key (member, scope, game, seat, key)
);

-- The replies to requests that made tokens, for a repeat with the same Idempotency-Key. Only its sender can decrypt one.
create table sealed_replies (
    id          text        primary key,
    request     text        not null,
    nonce       bytea       not null,
    reply       bytea       not null,
    expires_at  timestamptz not null
);

-- A subscription belongs to a holder, and serves all that he holds.
alter table notices
  drop constraint notices_game_seat_channel_fkey,
  drop constraint notices_pkey,
  add column holder   text collate "C",
  -- With the game and the seat, the holding by which he is told. A confirmation, a sign-in or a test has none of the three.
  add column key      text,
  -- For an item of a feed, which has only a game. It waits for those with a lower one.
  add column position int,
  -- Orders those that fall due at the same time.
  add column added_at timestamptz not null default clock_timestamp(),
  alter column game drop not null,
  alter column seat drop not null,
  alter column seat_name drop not null;

update notices set holder = subscriptions.holder, key = ''
from subscriptions
where (subscriptions.game, subscriptions.seat, subscriptions.channel) = (notices.game, notices.seat, notices.channel);

alter table subscriptions drop column game, drop column seat, add primary key (holder, channel);
create index subscriptions_by_address on subscriptions (lower(address)) where channel = 'email';

alter table notices
  add primary key (holder, channel, id),
  add foreign key (holder, channel) references subscriptions on delete cascade,
  add foreign key (game, seat, key) references holdings on delete cascade;

-- A sign-in mail counts here too, until it is used. It has a member, where a confirmation has a game and a seat.
alter table confirmation_requests
  add column member text collate "C",
  alter column game drop not null,
  alter column seat drop not null;

-- What strangers have typed to ask for a sign-in mail. A row lasts until a server has looked it up, about a second.
create table sign_in_requests (
    address text primary key
);

-- A feed's webhook is the subscription of a holder who holds nothing.
create table feed_webhooks (
    game    text   collate "C" primary key references games,
    holder  text   collate "C" not null unique references holders on delete cascade,
    -- The last item that has been put in the outbox.
    cursor  text   not null,
    -- A version of the game at which nothing followed it.
    seen    bigint
);

-- The campaigns on the club's page. Each is shown only while its spectator's key is in `holdings`.
create table listings (
    game    text collate "C" primary key references games,
    key     text not null,
    -- The key's token is published, so it is kept as it is.
    token   text not null
);

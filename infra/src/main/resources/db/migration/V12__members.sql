-- A token names a holder, who holds seats. A seat's link is the one token of a holder with no name and one seat.
create table holders (
    id          text        collate "C" primary key,
    -- A member has a name.
    name        text,
    organiser   boolean     not null default false,
    created_at  timestamptz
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
create index subscriptions_by_holder on subscriptions (holder);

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

-- The replies to requests that made tokens, for a repeat with the same Idempotency-Key. Only its sender can decrypt one.
create table sealed_replies (
    id          text        primary key,
    request     text        not null,
    nonce       bytea       not null,
    reply       bytea       not null,
    expires_at  timestamptz not null
);

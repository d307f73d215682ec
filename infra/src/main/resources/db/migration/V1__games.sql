-- The only truth. Each entry is a header named 'Entry', followed in its stream by its events.
create table events (
    position    bigserial   primary key,
    game        text        collate "C" not null,
    sequence    bigint      not null,
    kind        text        not null,
    id          text        not null,
    stored_at   timestamptz not null,
    name        text        not null,
    revision    text        not null,
    payload     jsonb       not null,
    metadata    jsonb       not null,
    unique (game, sequence)
);

create unique index entries_by_number on events (game, ((payload ->> 'n')::int)) where name = 'Entry';

create function refuse_to_rewrite() returns trigger language plpgsql as $$
begin
    raise exception 'Stored events are never rewritten';
end
$$;

create trigger events_only_grow before update or delete or truncate on events
    for each statement execute function refuse_to_rewrite();

-- One row for each campaign or lone battle. Every write to it, or to one of its battles, first locks this row.
create table games (
    id          text        collate "C" primary key,
    number      bigserial   not null unique,
    kind        text        not null,
    name        text        not null,
    created_at  timestamptz not null,
    ended       boolean     not null default false,
    due_at      timestamptz
);

create index games_due on games (due_at) where due_at is not null;

-- What can't be rebuilt from the events: open seeds, tokens, idempotency keys and webhooks.

create table seeds (
    commitment  text not null,
    game        text collate "C" not null,
    seed        text not null,
    primary key (game, commitment)
);

create table tokens (
    hash        text    primary key,
    game        text    collate "C" not null references games,
    seat        text    not null,
    pending     boolean not null
);

create index tokens_by_seat on tokens (game, seat);

create table idempotency_keys (
    game        text collate "C" not null,
    seat        text not null,
    key         text not null,
    request     text not null,
    reply       text not null,
    primary key (game, seat, key)
);

create table webhooks (
    game        text collate "C" not null references games,
    seat        text not null,
    url         text not null,
    format      text not null,
    secret      text not null,
    primary key (game, seat)
);

create table notices (
    id          text        primary key,
    game        text        collate "C" not null,
    seat        text        not null,
    reminder    boolean     not null,
    body        text        not null,
    attempts    int         not null default 0,
    due_at      timestamptz not null,
    foreign key (game, seat) references webhooks on delete cascade
);

create index notices_due on notices (due_at);
create index notices_by_game on notices (game);

-- A cache. Only the release that wrote a row reads it.
create table checkpoints (
    game        text   collate "C" not null,
    release     text   not null,
    entry       int    not null,
    sequence    bigint not null,
    state       text   not null,
    primary key (game, release, entry)
);

-- The three projections.

create table pools (
    campaign    text collate "C" not null,
    year        int  not null,
    country     text not null,
    listed      int  not null,
    opening     int  not null,
    recycled    int  not null default 0,
    amended     int  not null default 0,
    spent       int  not null default 0,
    balance     int  not null,
    primary key (campaign, year, country),
    check (balance = opening + recycled + amended - spent)
);

create table recycling (
    campaign     text collate "C" not null,
    battle       text not null,
    country      text not null,
    listed       int  not null,
    year         int  not null,
    round        text not null,
    outcome      text not null,
    destroyed    int  not null,
    recycled     int  not null,
    entry        int  not null,
    corrected_by int,
    primary key (campaign, battle, country)
);

create table battles (
    id              text collate "C" primary key,
    campaign        text collate "C",
    opened_by       int,
    listed          int,
    name            text not null,
    year            int,
    round           text,
    place           text,
    kind            text,
    attacker        text not null,
    defender        text not null,
    stage           text not null,
    turn            int  not null,
    in_play         text,
    phase           text,
    winner          text,
    how             text,
    attacker_losses int,
    defender_losses int,
    head            int  not null
);

create index battles_by_campaign on battles (campaign) where campaign is not null;

-- What 'correct-result' says of a battle. It comes from the campaign's log, and the row above from the battle's.
create table battle_corrections (
    campaign        text collate "C" not null,
    battle          text collate "C" not null,
    winner          text,
    attacker_losses int  not null,
    defender_losses int  not null,
    entry           int  not null,
    primary key (campaign, battle)
);

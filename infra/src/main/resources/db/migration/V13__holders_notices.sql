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

drop index subscriptions_by_holder;
alter table subscriptions drop column game, drop column seat, add primary key (holder, channel);
create index subscriptions_by_address on subscriptions (lower(address)) where channel = 'email';

alter table notices
  add primary key (holder, channel, id),
  add foreign key (holder, channel) references subscriptions on delete cascade,
  add foreign key (game, seat, key) references holdings on delete cascade;

alter table holders
  add column discord          text,
  -- When his quota of messages to himself will be full again.
  add column requests_full_at timestamptz not null default '-infinity';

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

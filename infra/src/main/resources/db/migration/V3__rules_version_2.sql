-- Entries may now be under version 2 of the rules, which older releases must not play on from.

-- Finds a campaign's battles that have a dispute open, without reading their logs.
create index events_disputes on events (game) where name in ('DisputeRaised', 'DisputeRuled');

-- A seat's further keys are tokens with a name. Its main token has none.
alter table tokens
  add column key text,
  add column name text,
  add column read_only boolean not null default false,
  add column battle text;

-- The host has put the game away. Nothing of it is erased.
alter table games add column deleted boolean not null default false;

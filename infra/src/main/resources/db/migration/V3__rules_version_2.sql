-- Entries may now be under version 2 of the rules, which older releases must not play on from.

-- Finds a campaign's battles that have a dispute open, without reading their logs.
create index events_disputes on events (game) where name in ('DisputeRaised', 'DisputeRuled');

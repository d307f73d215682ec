-- A campaign's to-do list covers the proposals in its settled battles, as well as their disputes.

drop index events_disputes;
create index events_docket on events (game)
    where name in ('DisputeRaised', 'DisputeRuled', 'Proposed', 'ProposalCarried', 'ProposalLapsed');

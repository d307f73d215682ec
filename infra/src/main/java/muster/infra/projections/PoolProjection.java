package muster.infra.projections;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.stream.Stream;
import muster.campaign.round.battles.SettleBattle.ResultRetold;
import muster.campaign.round.results.CorrectResult.ResultCorrected;
import muster.campaign.rules.yearlymuster.Mobilise.ArmyMobilised;
import muster.campaign.rules.yearlymuster.Pools.PoolAmended;
import muster.campaign.rules.yearlymuster.Pools.PoolOpened;
import muster.campaign.rules.yearlymuster.Recycling.AttritionRecycled;
import muster.campaign.rules.yearlymuster.Recycling.ElementsRecycled;
import muster.campaign.rules.yearlymuster.Recycling.RecyclingCorrected;
import muster.campaign.state.battles.BattleKey;
import muster.game.Event;
import muster.game.Seat;
import muster.game.desk.Rewound;
import muster.game.desk.Timeline;
import muster.game.form.Frozen;
import muster.game.form.Words;
import muster.infra.axon.EventLog;
import muster.infra.db.Database;
import muster.infra.games.GameRef;
import muster.wire.Json;
import org.jspecify.annotations.Nullable;

/** Campaigns' pools, recycling and corrected results. It handles the stored events, and knows nothing but them and its tables. */
record PoolProjection(Database database, EventLog log) {
    private static final String REWOUND = Words.tag(Rewound.class);
    private static final List<String> ENTERED = Stream.of(
                    PoolOpened.class,
                    ElementsRecycled.class,
                    AttritionRecycled.class,
                    ArmyMobilised.class,
                    PoolAmended.class,
                    RecyclingCorrected.class,
                    ResultCorrected.class,
                    ResultRetold.class)
            .map(Words::tag)
            .toList();
    static final Set<String> EVENTS = Set.copyOf(Frozen.plus(ENTERED, REWOUND));

    /** Countries are listed in the order in which their pools opened. One that retires and returns within a year keeps its row. */
    private static final String OPEN =
            "insert into pools (campaign, year, country, listed, opening, balance) values (?, ?, ?, (select count(*) from pools where campaign = ? and year = ?), ?, ?)"
                    + " on conflict (campaign, year, country) do update set amended = pools.amended + excluded.balance - pools.balance, balance = excluded.balance";

    private static final String RECYCLE =
            "insert into recycling values (?, ?, ?, (select coalesce(min(listed), 0) from pools where campaign = ? and year = ? and country = ?), ?, ?, ?, ?, ?, ?, null)";

    void handle(String campaign, EventLog.Found found) {
        Event event = GameRef.CAMPAIGNS.event(found.event());
        if (event instanceof Rewound rewound) {
            rewind(campaign, rewound.to(), found.entry());
        } else {
            enter(campaign, event, found.entry());
        }
    }

    /** A rewind replaces the campaign's rows with what the entries that still count give. */
    private void rewind(String campaign, int to, int entry) {
        if (log.find(campaign, ENTERED, to, entry).isEmpty()) {
            return;
        }
        clear(campaign);
        List<EventLog.Found> earlier = log.find(campaign, EVENTS, 0, to + 1);
        List<Timeline.Cut> cuts = new ArrayList<>();
        for (EventLog.Found found : earlier) {
            if (GameRef.CAMPAIGNS.event(found.event()) instanceof Rewound rewound) {
                cuts.add(new Timeline.Cut(rewound.to(), found.entry()));
            }
        }
        Timeline timeline = new Timeline(cuts);
        earlier.stream()
                .filter(found -> timeline.cutBy(found.entry()).isEmpty())
                .forEach(found -> enter(campaign, GameRef.CAMPAIGNS.event(found.event()), found.entry()));
    }

    void clear(String campaign) {
        Stream.of("pools", "recycling", "battle_corrections")
                .forEach(table -> database.update("delete from " + table + " where campaign = ?", campaign));
    }

    private void enter(String campaign, Event event, int entry) {
        if (event instanceof PoolOpened opened) {
            database.later(
                    OPEN,
                    campaign,
                    opened.year(),
                    opened.country(),
                    campaign,
                    opened.year(),
                    opened.elements(),
                    opened.elements());
        } else if (event instanceof ElementsRecycled back) {
            book(campaign, "recycled", back.recycled(), back.pool(), back.year(), back.country());
            database.later(
                    RECYCLE,
                    campaign,
                    back.battle(),
                    back.country(),
                    campaign,
                    back.year(),
                    back.country(),
                    back.year(),
                    back.round(),
                    back.outcome(),
                    back.destroyed(),
                    back.recycled(),
                    entry);
        } else if (event instanceof AttritionRecycled back) {
            book(campaign, "recycled", back.recycled(), back.pool(), back.year(), back.country());
        } else if (event instanceof ArmyMobilised raised) {
            book(campaign, "spent", raised.cost(), raised.pool(), raised.year(), raised.country());
        } else if (event instanceof PoolAmended amended) {
            book(campaign, "amended", amended.change(), amended.pool(), amended.year(), amended.country());
        } else if (event instanceof RecyclingCorrected due) {
            database.later(
                    "update recycling set outcome = ?, destroyed = ?, recycled = ?, corrected_by = ? where campaign = ? and battle = ? and country = ?",
                    due.outcome(),
                    due.destroyed(),
                    due.recycled(),
                    entry,
                    campaign,
                    due.battle(),
                    due.country());
        } else if (event instanceof ResultCorrected corrected) {
            correct(
                    campaign,
                    corrected.battle(),
                    corrected.winner(),
                    corrected.losses(),
                    corrected.annulled() != null,
                    entry);
        } else if (event instanceof ResultRetold retold) {
            correct(campaign, retold.battle(), retold.winner(), retold.losses(), false, entry);
        }
    }

    /** The balance is the event's own figure, so the table's check compares the rules' sums with ours. */
    private void book(String campaign, String column, int amount, int balance, int year, Seat country) {
        database.later(
                "update pools set " + column + " = " + column
                        + " + ?, balance = ? where campaign = ? and year = ? and country = ?",
                amount,
                balance,
                campaign,
                year,
                country);
    }

    private void correct(
            String campaign,
            BattleKey battle,
            @Nullable Seat winner,
            SortedMap<Seat, Integer> lost,
            boolean annulled,
            int entry) {
        String losses = Json.text(GameRef.CAMPAIGNS.wire().write(lost));
        database.later("""
                insert into battle_corrections
                select campaign, id, ?, (?::jsonb ->> attacker)::int, (?::jsonb ->> defender)::int, ?, ? from battles where id = ?

                on conflict (campaign, battle) do update set (winner, attacker_losses, defender_losses, entry, annulled)
                    = (excluded.winner, excluded.attacker_losses, excluded.defender_losses, excluded.entry, excluded.annulled)""", winner, losses, losses, entry, annulled, battle.within(campaign));
    }
}

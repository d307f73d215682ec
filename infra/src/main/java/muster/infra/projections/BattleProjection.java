package muster.infra.projections;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Optional;
import muster.battle.Battle;
import muster.battle.Side;
import muster.battle.Terms;
import muster.battle.result.Result;
import muster.battle.setup.CreateBattle;
import muster.campaign.state.battles.BattleKey;
import muster.infra.db.BulkStatement;
import muster.infra.db.Database;
import muster.infra.games.Appended;
import muster.infra.games.GameRef;

/** Each battle's row. It holds only what both sides know, so losses come at the end. */
record BattleProjection(Database database) {
    private static final BulkStatement INSERT = new BulkStatement("""
            insert into battles (id, campaign, opened_by, listed, name, year, round, place, kind, attacker, defender, stage, turn, head)
            select *, '', 0, 0 from unnest(?::text[], ?::text[], ?::int[], ?::int[], ?::text[], ?::int[], ?::text[], ?::text[], ?::text[], ?::text[], ?::text[])""");

    /** Of several rows for one battle, the latest counts. With {@code any}, the table is never scanned for a join. */
    private static final BulkStatement UPDATE = new BulkStatement("""
            update battles set (stage, turn, in_play, phase, winner, how, attacker_losses, defender_losses, head)
              = (now.stage, now.turn, now.in_play, now.phase, now.winner, now.how, now.attacker, now.defender, now.head)
            from (
              select distinct on (id) *
              from unnest(?::text[], ?::int[], ?::text[], ?::text[], ?::text[], ?::text[], ?::int[], ?::int[], ?::int[], ?::text[])
                as given (stage, turn, in_play, phase, winner, how, attacker, defender, head, id)
              order by id, head desc) as now
            where battles.id = any (array[now.id])""");

    /** All new rows come first, so that there are only two statements. */
    void write(List<Appended<?>> entries) {
        for (Appended<?> appended : entries) {
            if (appended.written().after().play() instanceof Battle battle
                    && appended.written().entry().n() == 1) {
                insert(appended.game(), battle);
            }
        }
        for (Appended<?> appended : entries) {
            if (appended.written().after().play() instanceof Battle battle) {
                update(appended.game(), battle, appended.written().entry().n());
                if (appended.written().entry().rerun() != null
                        && appended.written().entry().n() > 1
                        && !appended.written()
                                .entry()
                                .eventsOf(CreateBattle.BattleCreated.class)
                                .isEmpty()) {
                    restage(appended.game(), battle);
                }
            }
        }
    }

    private void insert(GameRef<?> game, Battle battle) {
        Optional<BattleKey> key = Optional.ofNullable(game.key());
        Optional<Terms.Origin> origin = Optional.ofNullable(battle.terms().origin());
        database.later(
                INSERT,
                game.id(),
                key.isPresent() ? game.root() : null,
                key.map(BattleKey::entry).orElse(null),
                key.map(BattleKey::index).orElse(null),
                battle.terms().name(),
                origin.map(Terms.Origin::year).orElse(null),
                origin.map(Terms.Origin::round).orElse(null),
                origin.map(Terms.Origin::place).orElse(null),
                origin.map(Terms.Origin::kind).orElse(null),
                battle.sides().get(0).id(),
                battle.sides().get(1).id());
    }

    /** The defender may now be the attacker. */
    private void restage(GameRef<?> game, Battle battle) {
        Terms.Origin origin = requireNonNull(battle.terms().origin());
        database.later(
                "update battles set (name, year, round, kind, attacker, defender) = (?, ?, ?, ?, ?, ?) where id = ?",
                battle.terms().name(),
                origin.year(),
                origin.round(),
                origin.kind(),
                battle.sides().get(0).id(),
                battle.sides().get(1).id(),
                game.id());
    }

    private void update(GameRef<?> game, Battle battle, int head) {
        Optional<Result> result = Optional.ofNullable(battle.result());
        Side attacker = battle.sides().get(0);
        Side defender = battle.sides().get(1);
        database.later(
                UPDATE,
                battle.clock().stage(),
                battle.turn(),
                battle.clock().inPlay(),
                battle.clock().phase(),
                result.map(Result::winner).orElse(null),
                result.map(Result::how).orElse(null),
                result.isPresent() ? attacker.lost() : null,
                result.isPresent() ? defender.lost() : null,
                head,
                game.id());
    }
}

package muster.api.bench;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import muster.battle.Battle;
import muster.battle.Battles;
import muster.battle.RuleSystem;
import muster.battle.RuleSystems;
import muster.campaign.play.handoff.FollowUps;
import muster.campaign.play.handoff.Log;
import muster.campaign.play.handoff.Scratch;
import muster.campaign.round.orders.Move;
import muster.game.Action;
import muster.game.Chance;
import muster.game.Command;
import muster.game.Die;
import muster.game.Seat;
import muster.game.Seeds;
import muster.game.Sight;
import muster.game.Submission;
import muster.infra.games.GameRef;
import muster.wire.Json;

/**
 * Random play from a battle's listed actions. It is worked out ahead, with the game's real seed, so that a client has
 * only to send it.
 */
final class BattleScript extends Script implements Chance {
    private static final List<String> ROUTINE = List.of("report-wing", "end-turn", "enlist", "report-corps");

    private final BenchServer bench;
    private final GameRef<Battle> ref;
    private final String seed;
    private final boolean losses;
    private final Random random = new Random();
    private final Log<Battle> ahead;

    /** A battle that must last can have no losses. */
    BattleScript(BenchServer bench, String system, boolean losses) {
        super(bench.services.creator.create(GameRef.BATTLES, example(system)));
        this.bench = bench;
        this.losses = losses;
        ref = GameRef.parse(GameRef.BATTLES, founded.game().id());

        seed = bench.services
                .database
                .one("select seed from seeds where game = ?", row -> row.getString(1), ref.id())
                .orElseThrow();
        ahead = new Scratch<>(Battles.KIND, this, bench.services.store.history().head(ref));
    }

    static ObjectNode example(String system) {
        RuleSystem<?, ?> rules = RuleSystems.all().stream()
                .filter(known -> known.id().equals(system))
                .findFirst()
                .orElseThrow();
        ObjectNode setup = Json.resource(rules.getClass(), "example.json");
        setup.remove("lastTurn");
        return setup;
    }

    @Override
    Optional<Move> next() {
        for (Seat seat : Battles.KIND.awaited(ahead.game().play())) {
            Command chosen = null;
            double total = 0;
            for (Action action : Battles.KIND.actions(ahead.game().play(), Sight.of(seat))) {
                double weight = weight(action);
                total += weight;
                chosen = weight > 0 && random.nextDouble() * total <= weight ? action.example() : chosen;
            }
            if (chosen != null) {
                ahead.append(new Submission(seat, seat, chosen, List.of()));
                FollowUps.playBots(ahead, step -> {});
                return Optional.of(new Move(ref, seat, chosen));
            }
        }
        return Optional.empty();
    }

    private double weight(Action action) {
        String type = action.example().type();
        if (action.group() != Action.Group.PLAY) {
            return 0;
        }
        return type.equals("report-loss") ? (losses ? 0.1 : 0) : ROUTINE.contains(type) ? 0.1 : 1;
    }

    @Override
    void playUpTo(int head) {
        while (ahead.game().head() < head) {
            bench.services.store.write(ref, transaction -> {
                for (int i = 0; i < 500 && ahead.game().head() < head; i++) {
                    store(transaction, next().orElseThrow());
                }
                return true;
            });
        }
    }

    @Override
    public String commit() {
        throw new IllegalStateException("Only a rewind needs a new seed");
    }

    @Override
    public String reveal(String commitment) {
        return seed;
    }

    @Override
    public int face(String commitment, int entry, int k, Die die, String purpose) {
        return Seeds.face(seed, entry, k, die);
    }
}

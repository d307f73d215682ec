package muster.campaign.state;

import java.util.function.Consumer;
import java.util.function.Predicate;

/**
 * One step of the sequence of play. Play stops after it for as long as any system has a question open.
 *
 * @param name unique in the sequence, and stored when play stops before it, so never change one
 * @param rolls whether it may roll, which it can't in the entry that commits a year's seed
 * @param waits whether play must wait for the players before it
 */
public record RoundStep(String name, Predicate<Campaign> rolls, Predicate<Campaign> waits, Consumer<RoundInPlay> run) {
    public static RoundStep of(String name, Consumer<RoundInPlay> run) {
        return new RoundStep(name, campaign -> false, campaign -> false, run);
    }

    public RoundStep rolling() {
        return rollingIf(campaign -> true);
    }

    public RoundStep rollingIf(Predicate<Campaign> condition) {
        return new RoundStep(name, condition, waits, run);
    }

    public RoundStep waitingWhile(Predicate<Campaign> condition) {
        return new RoundStep(name, rolls, condition, run);
    }
}

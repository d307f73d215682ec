package muster.campaign.battles;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import muster.campaign.forces.ForceId;
import muster.game.form.Frozen;

/** The battles of earlier rounds and of this one, in the order in which they were opened. */
public record Ledger(List<Engagement> past, List<Engagement> current) {
    public static final Ledger EMPTY = new Ledger(List.of(), List.of());

    public Stream<Engagement> all() {
        return Stream.concat(past.stream(), current.stream());
    }

    public Optional<Engagement> find(BattleKey key) {
        return Stream.concat(current.stream(), past.stream())
                .filter(battle -> battle.key().equals(key))
                .findFirst();
    }

    public Engagement get(BattleKey key) {
        return find(key).orElseThrow();
    }

    public List<Engagement> unsettled() {
        return Frozen.without(current, Engagement::settled);
    }

    public boolean fighting(ForceId army) {
        return current.stream()
                .flatMap(battle -> battle.contingents().stream())
                .anyMatch(held -> army.equals(held.army()));
    }

    Ledger plus(Engagement battle) {
        return new Ledger(past, Frozen.plus(current, battle));
    }

    Ledger without(BattleKey key) {
        return new Ledger(past, Frozen.without(current, battle -> battle.key().equals(key)));
    }

    public Ledger with(Engagement next) {
        Predicate<Engagement> same = battle -> battle.key().equals(next.key());
        return current.stream().anyMatch(same)
                ? new Ledger(past, Frozen.change(current, same, battle -> next))
                : new Ledger(Frozen.change(past, same, battle -> next), current);
    }

    /** As a round starts. */
    public Ledger turned() {
        return current.isEmpty() ? this : new Ledger(Frozen.concat(past, current), List.of());
    }
}

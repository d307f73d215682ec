package muster.campaign.rules.declaredwar;

import java.util.List;
import java.util.function.Predicate;
import muster.campaign.state.Campaign;
import muster.campaign.state.CampaignSystemState;
import muster.game.Seat;
import muster.game.Sight;
import muster.game.form.Doc;
import muster.game.form.Frozen;
import org.jspecify.annotations.Nullable;

/** @param ties how countries stand to each other, once anything has changed the set-up's wars */
public record Wars(@Nullable List<Tie> ties) implements CampaignSystemState {

    @Doc("How one country stands to another.")
    public record Tie(
            TieKind kind,

            @Doc("The one that declared, offered or granted.")
            Seat from,

            Seat to) {

        boolean between(Seat one, Seat other) {
            return (from.equals(one) && to.equals(other)) || (from.equals(other) && to.equals(one));
        }

        String describe(Campaign campaign) {
            String one = campaign.nameOf(from);
            String other = campaign.nameOf(to);
            String both = from.compareTo(to) < 0 ? one + " and " + other : other + " and " + one;
            return switch (kind) {
                case WAR -> both + " are at war";
                case PLANNED -> one + " plans war on " + other;
                case NOTICE -> one + " has given " + other + " notice of war";
                case PEACE_OFFERED -> one + " has offered peace to " + other;
                case PEACE_AGREED -> both + " have agreed a peace";
                case PASSAGE -> one + " lets the armies of " + other + " through";
            };
        }

        boolean seenBy(Sight sight) {
            return switch (kind) {
                case PLANNED -> sight.knows(from);
                case PEACE_OFFERED -> sight.knows(from) || sight.knows(to);
                default -> true;
            };
        }
    }

    @Doc(
            "A war is `planned` in secret until the countries move. With `notice` it begins in the next round, and with `peace-agreed` it ends then. `passage` lets the other's armies through.")
    public enum TieKind {
        WAR,
        PLANNED,
        NOTICE,
        PEACE_OFFERED,
        PEACE_AGREED,
        PASSAGE
    }

    static List<Tie> of(Campaign campaign) {
        List<Tie> ties = campaign.state(Wars.class).ties();
        return ties != null
                ? ties
                : DeclaredWar.settings(campaign).atWar().stream()
                        .filter(pair -> pair.size() == 2)
                        .map(pair -> new Tie(TieKind.WAR, pair.get(0), pair.get(1)))
                        .toList();
    }

    static List<Tie> of(Campaign campaign, TieKind kind) {
        return Frozen.without(of(campaign), tie -> tie.kind() != kind);
    }

    static boolean has(Campaign campaign, TieKind kind, Seat from, Seat to) {
        return of(campaign).contains(new Tie(kind, from, to));
    }

    /** Whichever of the two it came from. */
    static boolean between(Campaign campaign, TieKind kind, Seat one, Seat other) {
        return of(campaign).stream().anyMatch(tie -> tie.kind() == kind && tie.between(one, other));
    }

    static Campaign plus(Campaign campaign, TieKind kind, Seat from, Seat to) {
        return campaign.with(new Wars(Frozen.plus(of(campaign), new Tie(kind, from, to))));
    }

    static Campaign without(Campaign campaign, Predicate<Tie> which) {
        return campaign.with(new Wars(Frozen.without(of(campaign), which)));
    }

    /** It replaces all else between the two. */
    static Campaign atWar(Campaign campaign, Seat from, Seat to) {
        return plus(without(campaign, tie -> tie.between(from, to)), TieKind.WAR, from, to);
    }
}

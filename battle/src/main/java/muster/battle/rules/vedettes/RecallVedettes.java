package muster.battle.rules.vedettes;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import muster.battle.Battle;
import muster.battle.BattleCommand;
import muster.battle.Checks;
import muster.battle.Offers;
import muster.battle.Side;
import muster.battle.SideEvent;
import muster.battle.Status;
import muster.battle.Unit;
import muster.battle.UnitId;
import muster.battle.operational.Corps;
import muster.battle.operational.CorpsId;
import muster.battle.operational.Hex;
import muster.battle.operational.MapArmy;
import muster.battle.operational.MapBoard;
import muster.battle.rules.vedettes.VedettePosts.VedettePost;
import muster.battle.units.Casualties;
import muster.game.Draft;
import muster.game.News;
import muster.game.Refusal;
import muster.game.Seat;
import muster.game.SecretChoice;
import muster.game.form.Choice;
import muster.game.form.Doc;
import muster.game.form.Form;
import muster.game.form.Frozen;
import muster.game.form.Range;
import muster.game.form.Words;
import org.jspecify.annotations.Nullable;

@Doc("Has a unit collect vedettes of its own that are within reach. With the last of them it turns back to full.")
public record RecallVedettes(
        UnitId unit,

        @Doc("All that are within reach, if not given.") @Range(min = 1) @Nullable
        List<UnitId> vedettes) implements BattleCommand, SecretChoice {

    @Override
    public void decide(Draft<Battle> draft) {
        Battle battle = draft.play();
        Side side = Checks.ownSide(draft);
        VedettePosts.requireMoment(battle, side.id());
        String name = side.unit(unit).name();
        VedettePost post = VedettePosts.of(battle, side.id(), unit)
                .orElseThrow(() -> Refusal.of("no-vedettes-out", name + " has no vedettes out."));
        List<UnitId> out = Unit.ids(post.stillOut(battle));
        List<UnitId> near = Unit.ids(withinReach(battle, post));
        List<UnitId> called = requireNonNullElse(vedettes, near);
        Checks.distinct(called);
        called.forEach(vedette -> Refusal.unless(
                out.contains(vedette),
                "not-its-vedette",
                "'" + vedette + "' is not a vedette that " + name + " has out."));
        int reach = battle.settings(VedettesSettings.class).reach();
        Refusal.unless(
                !called.isEmpty() && near.containsAll(called),
                "out-of-reach",
                name + " must be on the map, and collects only vedettes at a distance of " + reach + " or less.");
        collect(draft, post, side.units(called));
    }

    private static List<Unit> withinReach(Battle battle, VedettePost post) {
        if (battle.inSetup()) {
            return post.stillOut(battle);
        }
        MapArmy army = MapBoard.of(battle, post.side());
        int reach = battle.settings(VedettesSettings.class).reach();
        Optional<Hex> home = battle.side(post.side()).unit(post.unit()).strength() == 0
                ? Optional.empty()
                : army.whereIs(post.unit());
        return post.stillOut(battle).stream()
                .filter(vedette -> home.flatMap(
                                hex -> army.whereIs(vedette.id()).map(hex::distance))
                        .filter(distance -> distance <= reach)
                        .isPresent())
                .toList();
    }

    private static void collect(Draft<Battle> draft, VedettePost post, List<Unit> coming) {
        Battle battle = draft.play();
        Seat side = post.side();
        Unit parent = battle.side(side).unit(post.unit());
        int full = Corps.FULL.of(parent);
        int reduced = Corps.REDUCED.of(parent);
        int strength = Unit.totalStrength(coming);
        boolean last = coming.size() == post.stillOut(battle).size();
        boolean whole = post.collected() + strength >= full - reduced
                || !battle.settings(VedettesSettings.class).lossKeepsReduced();
        boolean restored = last && whole && parent.strength() == reduced;

        List<UnitId> ids = Unit.ids(coming);
        draft.emit(
                new VedettesRecalled(side, parent.id(), ids, strength, last, restored),
                VedettePosts.audience(battle, side, Frozen.plus(post.vedettes(), parent.id())));
        ids.forEach(vedette -> Casualties.withdraw(draft, side, vedette, Status.WITHDRAWN));
        if (restored) {
            Casualties.setStrength(draft, side, parent.id(), full);
        }
    }

    /** A unit whose last vedette has fallen waits for no more. */
    static void closeEmptyPosts(Draft<Battle> draft) {
        for (VedettePost post : draft.play().state(VedettePosts.class).posts()) {
            VedettePosts.of(draft.play(), post.side(), post.unit())
                    .filter(open -> open.stillOut(draft.play()).isEmpty())
                    .ifPresent(open -> collect(draft, open, List.of()));
        }
    }

    static void onDemoralised(Draft<Battle> draft, Seat side, CorpsId corps) {
        boolean recalled = draft.play().settings(VedettesSettings.class).whenDemoralised()
                == VedettesSettings.VedetteFate.RECALLED;
        if (recalled) {
            for (Unit unit : Corps.members(draft.play().side(side).units(), corps)) {
                VedettePosts.of(draft.play(), side, unit.id())
                        .ifPresent(post -> collect(draft, post, post.stillOut(draft.play())));
            }
        }
        // When they are recalled, this leaves only those that came with the roster or by an amendment.
        for (Unit vedette : Corps.members(draft.play().side(side).units(VedettePosts::out), corps)) {
            if (recalled) {
                Casualties.withdraw(draft, side, vedette.id(), Status.WITHDRAWN);
            } else {
                Casualties.destroy(draft, side, vedette.id());
            }
        }
    }

    static void offer(Battle battle, Side side, Offers offers) {
        if (!Refusal.passes(() -> VedettePosts.requireMoment(battle, side.id()))) {
            return;
        }
        List<VedettePost> posts = Frozen.without(
                VedettePosts.of(battle, side.id()),
                post -> withinReach(battle, post).isEmpty());
        List<Choice> near = posts.stream()
                .flatMap(post -> withinReach(battle, post).stream()
                        .map(vedette -> new Choice(
                                vedette.id(),
                                "A vedette of " + vedette.strength() + " from "
                                        + side.unit(post.unit()).name())))
                .toList();
        posts.stream()
                .findFirst()
                .map(first -> Form.of(new RecallVedettes(first.unit(), null))
                        .oneOf(
                                "unit",
                                Choice.of(
                                        posts,
                                        VedettePost::unit,
                                        post -> side.unit(post.unit()).name()))
                        .oneOf("vedettes/*", near))
                .ifPresent(form -> offers.add("Collect vedettes", form));
    }

    @Doc(
            "A unit collected vedettes, whose counters went back to the supply. Secret in set-up, and where forces are hidden.")
    @News(2)
    public record VedettesRecalled(
            Seat side,
            UnitId unit,
            @Doc("Empty when the last one out was lost.") List<UnitId> vedettes,
            @Doc("What they add up to.") int strength,
            @Doc("Whether it now has none out.") boolean last,
            @Doc("Whether it turned back to its full face.") boolean restored)
            implements SideEvent {
        @Override
        public Battle apply(Battle battle) {
            Predicate<VedettePost> own =
                    post -> post.side().equals(side) && post.unit().equals(unit);
            UnaryOperator<VedettePost> fewer = post -> new VedettePost(
                    side, unit, Frozen.without(post.vedettes(), vedettes::contains), post.collected() + strength);
            return VedettePosts.change(
                    battle, posts -> last ? Frozen.without(posts, own) : Frozen.change(posts, own, fewer));
        }

        @Override
        public String summary(Battle battle) {
            String deed = vedettes.isEmpty()
                    ? "has no vedette left to collect"
                    : "collected " + Words.count(vedettes.size(), "vedette");
            return battle.nameOf(side, unit) + " " + deed
                    + (last && !restored ? ", and doesn't turn back to full." : ".");
        }
    }
}

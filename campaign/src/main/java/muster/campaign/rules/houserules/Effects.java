package muster.campaign.rules.houserules;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.List;
import java.util.SortedMap;
import muster.campaign.round.corrections.BookChanges;
import muster.campaign.round.corrections.ForceChanges;
import muster.campaign.round.forces.ForceEvents;
import muster.campaign.state.Campaign;
import muster.campaign.state.forces.Army;
import muster.campaign.state.forces.ForceId;
import muster.campaign.state.forces.Measure;
import muster.campaign.state.forces.Troop;
import muster.campaign.state.hooks.ClubRules;
import muster.campaign.state.hooks.Loss;
import muster.campaign.state.map.PlaceId;
import muster.campaign.state.queries.Troops;
import muster.game.Audience;
import muster.game.DiceSum;
import muster.game.Seat;
import muster.game.form.Default;
import muster.game.form.Doc;
import muster.game.form.Document;
import muster.game.form.Frozen;
import muster.game.form.Range;
import org.jspecify.annotations.Nullable;

/** The effects that only house rules have. */
public final class Effects {

    private Effects() {}

    @Doc(
            "Adds to a counter, or with a minus takes from it. One that gives what another takes gives no more than the payer had.")
    public record Add(
            @Doc("A counter's id, or `pool` or `prestige`.") String counter,

            @Doc("The id of what it is on. That of this moment, if left out.") @Nullable
            String to,

            int amount)
            implements Effect {

        @Override
        public SortedMap<String, Sort> check(BookCheck.Site site) {
            site.counter(counter, to);
            return site.names();
        }

        @Override
        public SortedMap<String, Named> run(Run run, SortedMap<String, Named> names) {
            Account.find(run, counter, to, names).change(run, value -> value + amount);
            return names;
        }
    }

    @Doc("Sets a counter.")
    public record Set(
            @Doc("A counter's id, or `pool` or `prestige`.") String counter,

            @Doc("The id of what it is on. That of this moment, if left out.") @Nullable
            String to,

            int value)
            implements Effect {

        @Override
        public SortedMap<String, Sort> check(BookCheck.Site site) {
            site.counter(counter, to);
            return site.names();
        }

        @Override
        public SortedMap<String, Named> run(Run run, SortedMap<String, Named> names) {
            Account.find(run, counter, to, names).change(run, was -> value);
            return names;
        }
    }

    @Doc("An army loses its last elements, which go where battle losses go.")
    public record LoseElements(
            ForceId army,
            int count,

            @Doc("Whether `count` is in points, and units go until at least so many have.") @Default("false")
            boolean inPoints)
            implements Effect {

        @Override
        public SortedMap<String, Named> run(Run run, SortedMap<String, Named> names) {
            Campaign campaign = run.draft().play();
            Army held = ForceChanges.army(run.draft(), army);
            List<Troop> units = Troops.of(campaign, held);
            int lost = 0;
            for (int rest = count; rest > 0 && lost < units.size(); lost++) {
                rest -= inPoints ? Measure.POINTS.of(List.of(units.get(units.size() - 1 - lost))) : 1;
            }
            if (lost > 0) {
                ForceEvents.loseElements(
                        run.draft(),
                        held,
                        held.roster().last(lost),
                        Loss.LossKind.ATTRITION,
                        "by the house rule '" + run.id() + "'");
            }
            return names;
        }
    }

    @Doc("Rolls dice, and names the total for the effects that follow.")
    public record Roll(
            @Doc("Such as `d6`, `2d6+1`, or `D66` for tens and units.")
            String dice,

            @Doc("The total's name.") String as)
            implements Effect {

        @Override
        public SortedMap<String, Sort> check(BookCheck.Site site) {
            if (site.literal("dice")) {
                site.dice(dice);
            }
            return site.naming("/as", as, Sort.NUMBER);
        }

        @Override
        public SortedMap<String, Named> run(Run run, SortedMap<String, Named> names) {
            Audience audience = run.audience(names, null);
            int total = run.roll(DiceSum.parse(dice, run.draft()::uses), run.title(), audience);
            run.draft().emit(new Happenings.HouseDiceRolled(dice, as, total), audience);
            return Frozen.with(names, as, run.total(total, audience));
        }
    }

    @Doc(
            "Rolls on a table or draws from a deck, tells the row's text, and does its effects. There the total is called `roll`.")
    public record RollTable(
            String table,
            @Doc("Added to the roll.") @Default("0") int modifier) implements Effect {

        @Override
        public SortedMap<String, Sort> check(BookCheck.Site site) {
            site.table(table);
            return site.names();
        }

        @Override
        public SortedMap<String, Named> run(Run run, SortedMap<String, Named> names) {
            Tables.roll(run, RuleBook.of(run.draft().play()).table(table).orElseThrow(), modifier, names);
            return names;
        }
    }

    @Doc("Does some effects if a formula holds, and others if it doesn't.")
    public record If(
            @JsonProperty("if") String condition,

            @JsonProperty("do") @Default("[]") @Range(max = 50)
            List<Document> effects,

            @JsonProperty("else") @Default("[]") @Range(max = 50)
            List<Document> otherwise)
            implements Effect {

        @Override
        public SortedMap<String, Sort> check(BookCheck.Site site) {
            site.formula("/if", condition, "bool");
            site.effects("/do", effects);
            site.effects("/else", otherwise);
            return site.names();
        }

        @Override
        public SortedMap<String, Named> run(Run run, SortedMap<String, Named> names) {
            Conditions.choose(run, condition, Conditions.test(run, condition, names), effects, otherwise, names);
            return names;
        }
    }

    @Doc("Does some effects for each country, place, army or unit of the campaign, or for each side of this battle.")
    public record Each(
            RuleBook.Each each,

            @Doc("Its name in them. The usual one, if left out.") @Nullable
            String as,

            @JsonProperty("if") @Nullable String condition,

            @JsonProperty("do") @Default("[]") @Range(max = 50)
            List<Document> effects)
            implements Effect {

        @Override
        public SortedMap<String, Sort> check(BookCheck.Site site) {
            Sort sort = Sort.of(each);
            site.faults()
                    .unless(
                            sort != Sort.SIDE || site.names().get("battle") == Sort.BATTLE,
                            "/each",
                            "Only a battle has sides, and there is none at this point.");
            BookCheck.Site inner = site.with(site.naming("/as", requireNonNullElse(as, sort.word()), sort));
            inner.formula("/if", condition, "bool");
            inner.effects("/do", effects);
            return site.names();
        }

        @Override
        public SortedMap<String, Named> run(Run run, SortedMap<String, Named> names) {
            Scene scene = Scene.of(run.draft().play());
            Sort sort = Sort.of(each);
            for (Named one : sort == Sort.SIDE ? scene.all(sort, run.battle(names)) : scene.all(sort)) {
                run.spend(1);
                SortedMap<String, Named> inner =
                        Scene.of(run.draft().play()).with(names, requireNonNullElse(as, sort.word()), one);
                run.hiddenAs(
                        Knowers.ofForce(scene.campaign(), one),
                        () -> Conditions.choose(
                                run, condition, Conditions.test(run, condition, inner), effects, List.of(), inner));
            }
            return names;
        }
    }

    @Doc("Tells everyone something. It may tell a secret, and the effects beside it are done in the open.")
    public record Announce(@Range(min = 1) String text) implements Effect {

        @Override
        public SortedMap<String, Named> run(Run run, SortedMap<String, Named> names) {
            run.draft().emit(new Happenings.Announced(text));
            return names;
        }
    }

    @Doc("Tells one country something. It may tell a secret.")
    public record Tell(Seat country, @Range(min = 1) String text) implements Effect {

        @Override
        public SortedMap<String, Named> run(Run run, SortedMap<String, Named> names) {
            run.draft().confide(run.draft().play().country(country).id(), new Happenings.CountryTold(country, text));
            return names;
        }
    }

    @Doc("Puts an action to a country as a question, with this moment's names. Its default is to pass.")
    public record Ask(Seat country, String action) implements Effect {

        @Override
        public SortedMap<String, Sort> check(BookCheck.Site site) {
            site.ask(action);
            return site.names();
        }

        @Override
        public SortedMap<String, Named> run(Run run, SortedMap<String, Named> names) {
            Deeds.ask(run, country, action, names);
            return names;
        }
    }

    @Doc("At `step` or `voyage`, ends that move where it is.")
    public record Halt() implements Effect {

        @Override
        public SortedMap<String, Sort> check(BookCheck.Site site) {
            site.onlyAt(HouseMoment.STEP, HouseMoment.VOYAGE);
            return site.names();
        }

        @Override
        public SortedMap<String, Named> run(Run run, SortedMap<String, Named> names) {
            run.halt();
            return names;
        }
    }

    @Doc("Opens a battle outside the round, as the umpire's command does.")
    public record OpenBattle(
            Seat attacker, Seat defender, @Nullable PlaceId place) implements Effect {

        @Override
        public SortedMap<String, Named> run(Run run, SortedMap<String, Named> names) {
            Battlefield.open(run, names, attacker, defender, place);
            return names;
        }
    }

    @Doc("At `battle-opened`, ends the battle unfought and with no losses.")
    public record SettleBattle(
            @Doc("It is drawn, if left out.") @Nullable Seat winner) implements Effect {

        @Override
        public SortedMap<String, Sort> check(BookCheck.Site site) {
            site.onlyAt(HouseMoment.BATTLE_OPENED);
            return site.names();
        }

        @Override
        public SortedMap<String, Named> run(Run run, SortedMap<String, Named> names) {
            Battlefield.award(run, names, winner);
            return names;
        }
    }

    @Doc("At `battle-opened`, puts a line at the head of the table companion.")
    public record Brief(
            @Range(min = 1) String text,

            @Doc("The one side that reads it. Both do, if left out.") @Nullable
            Seat side) implements Effect {

        @Override
        public SortedMap<String, Sort> check(BookCheck.Site site) {
            site.onlyAt(HouseMoment.BATTLE_OPENED);
            return site.names();
        }

        @Override
        public SortedMap<String, Named> run(Run run, SortedMap<String, Named> names) {
            Battlefield.brief(run, names, text, side);
            return names;
        }
    }

    @Doc("Ends the campaign, won by that country and its team.")
    public record Win(Seat country) implements Effect {

        @Override
        public SortedMap<String, Named> run(Run run, SortedMap<String, Named> names) {
            BookChanges.musterer(run.draft().play(), country);
            if (ClubRules.victorOf(run.draft().play()).isEmpty()) {
                run.draft().emit(new Happenings.VictoryDeclared(country));
            }
            return names;
        }
    }
}

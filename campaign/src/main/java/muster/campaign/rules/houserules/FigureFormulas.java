package muster.campaign.rules.houserules;

import static java.util.Objects.requireNonNullElse;

import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import muster.campaign.rules.houserules.formulas.Meter;
import muster.campaign.state.Campaign;
import muster.campaign.state.CampaignEvent;
import muster.campaign.state.CampaignSystem;
import muster.campaign.state.Engagement;
import muster.campaign.state.forces.Army;
import muster.campaign.state.hooks.Figure;
import muster.campaign.state.hooks.FigureRule;
import muster.campaign.state.map.Place;
import muster.campaign.state.map.PlaceId;
import muster.campaign.state.queries.Figures;
import muster.campaign.state.queries.Turns;
import muster.campaign.state.time.Season.CampaignStage;
import muster.game.Draft;
import muster.game.Refusal;
import muster.game.Seat;
import muster.game.Sight;
import muster.game.form.Doc;
import muster.game.form.Frozen;
import muster.game.form.Range;
import muster.game.form.Words;

/** The formulas that replace figures. */
public final class FigureFormulas {

    private FigureFormulas() {}

    static final String RETREAT_TO = "retreatTo";
    static final String ORDER_OF_PLAY = "orderOfPlay";
    static final String DICE_BONUS = "diceBonus";

    /** A view asks for these for every place or road. */
    static final Set<String> FREQUENT =
            Set.of(Figures.GARRISON.name(), Figures.MARCH_ROADS.name(), Figures.MOVE_COST.name());

    static final int STEPS_IN_A_FREQUENT_ONE = 2_000;

    /** A formula that needs its own figure, as through {@code country.score}, gets that without it. */
    private static final ThreadLocal<Set<String>> AT_WORK = ThreadLocal.withInitial(HashSet::new);

    /** Each figure of these systems and of the core, with the names that its formula has. */
    static SortedMap<String, SortedMap<String, Sort>> offered(List<CampaignSystem<?, ?>> systems) {
        SortedMap<String, SortedMap<String, Sort>> all = new TreeMap<>();
        Stream.concat(
                        Figures.CORE.stream(),
                        systems.stream()
                                .<Figure>flatMap(system ->
                                        system instanceof FigureRule rule ? rule.figures().stream() : Stream.empty()))
                .forEach(figure -> all.put(
                        figure.name(),
                        switch (figure.of()) {
                            case COUNTRY -> Sort.COUNTRY.brings();
                            case PLACE -> Frozen.with(Sort.COUNTRY.brings(), "place", Sort.PLACE);
                            case ARMY -> Sort.ARMY.brings();
                            case STEP -> HouseMoment.STEP.names();
                        }));
        all.put(ORDER_OF_PLAY, Sort.COUNTRY.brings());
        all.put(DICE_BONUS, Sort.SIDE.brings());
        all.put(RETREAT_TO, Frozen.with(Sort.ARMY.brings(), "battle", Sort.BATTLE));
        all.replaceAll(
                (figure, names) -> Frozen.with(names, "value", figure.equals(RETREAT_TO) ? Sort.TEXT : Sort.NUMBER));
        return all;
    }

    /** A formula that fails gives {@code value}. */
    private static Object workOut(Scene scene, String figure, SortedMap<String, Named> names, Named value) {
        String formula = RuleBook.of(scene.campaign()).formulas().get(figure);
        Object usual = Thing.valueOf(scene, value);
        if (formula == null || !AT_WORK.get().add(figure)) {
            return usual;
        }
        int limit = FREQUENT.contains(figure) ? STEPS_IN_A_FREQUENT_ONE : Reckoner.STEPS_IN_A_FORMULA;
        try {
            return new Reckoner(scene, Frozen.with(names, "value", value), limit, new Meter(limit, "")).value(formula);
        } catch (Refusal failed) {
            return usual;
        } finally {
            AT_WORK.get().remove(figure);
        }
    }

    static int number(Scene scene, String figure, SortedMap<String, Named> names, int value) {
        return workOut(scene, figure, names, Named.of(Sort.NUMBER, value)) instanceof Long number
                ? (int) Math.max(-Range.MOST, Math.min(Range.MOST, number))
                : value;
    }

    static int adjust(Campaign campaign, Figure figure, Figure.Subject subject, int value) {
        if (!RuleBook.of(campaign).formulas().containsKey(figure.name())) {
            return value;
        }
        SortedMap<String, Named> names = new TreeMap<>(Map.of(
                "country",
                Named.of(Sort.COUNTRY, subject.country()),
                "place",
                Named.of(Sort.PLACE, requireNonNullElse(subject.place(), "")),
                "from",
                Named.of(Sort.PLACE, requireNonNullElse(subject.from(), "")),
                "army",
                Named.of(Sort.ARMY, requireNonNullElse(subject.army(), ""))));
        return number(Scene.of(campaign), figure.name(), names, value);
    }

    static Optional<PlaceId> retreat(Campaign campaign, Engagement battle, Army army, Optional<PlaceId> usual) {
        Scene scene = Scene.of(campaign);
        SortedMap<String, Named> names = scene.with(
                Frozen.with(Frozen.noMap(), "battle", Named.of(Sort.BATTLE, battle.key())),
                "army",
                Named.army(army.id(), army.country()));
        String to = workOut(
                        scene,
                        RETREAT_TO,
                        names,
                        Named.of(Sort.TEXT, usual.map(PlaceId::value).orElse("")))
                .toString();
        return to.isEmpty() ? Optional.empty() : scene.place(to).map(Place::id).or(() -> usual);
    }

    /** It is set once a round, from what all may see. {@code value} is highest for the country that would have been first. */
    static void setOrder(Draft<Campaign> draft) {
        Campaign campaign = draft.play();
        if (RuleBook.of(campaign).formulas().containsKey(ORDER_OF_PLAY)) {
            Scene scene = Scene.of(campaign, Sight.of(Seat.SPECTATOR));
            List<Seat> usual = Turns.orderOfPlay(campaign);
            Map<Seat, Integer> ranks = Frozen.index(
                    usual,
                    country -> country,
                    country -> -number(
                            scene,
                            ORDER_OF_PLAY,
                            Frozen.with(Frozen.noMap(), "country", Named.of(Sort.COUNTRY, country)),
                            usual.size() - usual.indexOf(country)));
            draft.emit(new HouseOrderSet(usual.stream()
                    .sorted(Comparator.comparing(country -> ranks.getOrDefault(country, 0)))
                    .toList()));
        }
    }

    static List<Seat> order(Campaign campaign, List<Seat> usual) {
        HouseFacts.Course course = HouseFacts.of(campaign).course();
        return campaign.season().in(CampaignStage.ORDERS).equals(course.ordered())
                ? Stream.concat(course.order().stream().filter(usual::contains), usual.stream())
                        .distinct()
                        .toList()
                : usual;
    }

    @Doc("The house rules' formula set this round's order of play.")
    public record HouseOrderSet(List<Seat> order) implements CampaignEvent {
        @Override
        public Campaign apply(Campaign campaign) {
            HouseFacts facts = HouseFacts.of(campaign);
            return campaign.with(facts.with(new HouseFacts.Course(
                    facts.course().begun(),
                    order,
                    campaign.season().in(CampaignStage.ORDERS),
                    facts.course().victor())));
        }

        @Override
        public String summary(Campaign campaign) {
            return "By the house rules, the order of play is "
                    + Words.list(order.stream().map(campaign::nameOf).toList()) + ".";
        }
    }
}

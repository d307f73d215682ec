package muster.campaign.rules.houserules;

import static java.util.Objects.requireNonNullElse;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedMap;
import java.util.function.Predicate;
import java.util.stream.Stream;
import muster.battle.result.Staging;
import muster.campaign.round.NewYear;
import muster.campaign.round.YearEnd;
import muster.campaign.round.battles.OpenBattle;
import muster.campaign.round.battles.Openings;
import muster.campaign.round.cities.Cities;
import muster.campaign.round.orders.Movement;
import muster.campaign.round.orders.MovementRule;
import muster.campaign.round.results.CorrectResult;
import muster.campaign.state.Campaign;
import muster.campaign.state.CampaignQuestion;
import muster.campaign.state.CampaignSettings;
import muster.campaign.state.CampaignSystem;
import muster.campaign.state.CampaignSystemView;
import muster.campaign.state.Engagement;
import muster.campaign.state.Holder;
import muster.campaign.state.Moment;
import muster.campaign.state.Regrouped;
import muster.campaign.state.RoundStep;
import muster.campaign.state.forces.Army;
import muster.campaign.state.hooks.BattleRule;
import muster.campaign.state.hooks.ClubRules;
import muster.campaign.state.hooks.Figure;
import muster.campaign.state.hooks.FigureRule;
import muster.campaign.state.hooks.InForce;
import muster.campaign.state.hooks.OrderRule;
import muster.campaign.state.hooks.Working;
import muster.campaign.state.map.PlaceId;
import muster.campaign.state.queries.Secrets;
import muster.game.Action;
import muster.game.Audience;
import muster.game.Draft;
import muster.game.Faults;
import muster.game.Kind;
import muster.game.PlayEvent;
import muster.game.RuleChange;
import muster.game.Seat;
import muster.game.Sight;
import muster.game.form.Doc;
import muster.game.form.Form;
import muster.game.form.Frozen;
import muster.game.form.Words;

/** A club's own counters, tables, rules and actions. */
public final class HouseRules extends CampaignSystem<RuleBook, HouseFacts>
        implements MovementRule, ClubRules, BattleRule, FigureRule, OrderRule {

    @Doc("The counters' values are under `counters` on each thing. `GET …/setup` has the rules in full.")
    public record HouseRulesView(
            List<RuleBook.HouseCounter> counters,

            @Doc("What each action's button should say of it, by its id.")
            SortedMap<String, String> actions)
            implements CampaignSystemView {}

    public HouseRules() {
        super(
                "house-rules",
                RuleBook.class,
                HouseFacts.NONE,
                HouseRulesView.class,
                Counters.class,
                CounterEdits.class,
                Happenings.class,
                Tables.class,
                Battlefield.class,
                FigureFormulas.class,
                Deeds.class);
    }

    @Override
    public String name() {
        return "House rules";
    }

    @Override
    public String summary() {
        return "Your club's own counters, tables, rules and actions: gold, weather, supply, spies and the like, with the same log, secrets and dice as the rest.";
    }

    @Override
    public boolean fitsAForm() {
        return false;
    }

    @Override
    public void check(Campaign campaign, Faults faults) {
        BookCheck.run(campaign, faults);
    }

    @Override
    public List<RoundStep> steps(Moment moment) {
        return switch (moment) {
            case YEAR_START ->
                List.of(
                        reset("reset-counters-for-year", RuleBook.CounterReset.YEAR),
                        begin("begin-house-rules"),
                        step(HouseMoment.YEAR_START));
            case ROUND_START ->
                List.of(
                        reset("reset-counters-for-round", RuleBook.CounterReset.ROUND),
                        begin("begin-new-house-rules"),
                        step(HouseMoment.ROUND_START),
                        RoundStep.of("house-order-of-play", round -> FigureFormulas.setOrder(round.draft())));
            case AFTER_MOVEMENT -> List.of(step(HouseMoment.AFTER_MOVEMENT));
            case ROUND_END -> List.of(step(HouseMoment.ROUND_END));
            case YEAR_END -> List.of(step(HouseMoment.YEAR_END));
            default -> List.of();
        };
    }

    private static RoundStep step(HouseMoment moment) {
        return RoundStep.of("house-" + Words.of(moment), round -> Moments.run(round.draft(), moment))
                .rollingIf(campaign -> !RuleBook.of(campaign).at(moment).isEmpty());
    }

    private static RoundStep reset(String name, RuleBook.CounterReset when) {
        return RoundStep.of(name, round -> Counters.reset(round.draft(), when));
    }

    /** Where house rules come into a running campaign, its start is their first round. */
    private static RoundStep begin(String name) {
        Predicate<Campaign> due = campaign -> !HouseFacts.of(campaign).course().begun();
        return RoundStep.of(name, round -> {
                    if (due.test(round.campaign())) {
                        round.draft().emit(new Happenings.HouseRulesBegun());
                        Moments.run(round.draft(), HouseMoment.CAMPAIGN_START);
                    }
                })
                .rollingIf(due.and(campaign ->
                        !RuleBook.of(campaign).at(HouseMoment.CAMPAIGN_START).isEmpty()));
    }

    @Override
    public void after(Draft<Campaign> draft, PlayEvent<Campaign> event) {
        Campaign campaign = draft.play();
        if (event instanceof Openings.BattleOpened opened) {
            Moments.ofBattle(draft, HouseMoment.BATTLE_OPENED, opened.battle());
        } else if (event instanceof OpenBattle.ChallengeOpened opened) {
            Moments.ofBattle(draft, HouseMoment.BATTLE_OPENED, opened.battle());
        } else if (event instanceof Cities.CityCaptured taken) {
            Moments.ofCity(draft, HouseMoment.CITY_TAKEN, taken.place(), taken.by(), taken.from(), Audience.ALL);
        } else if (event instanceof Cities.PlaceClaimed taken) {
            Moments.ofCity(draft, HouseMoment.CITY_TAKEN, taken.place(), taken.by(), null, Audience.ALL);
        } else if (event instanceof Cities.CitySacked sacked) {
            Seat owner = campaign.city(sacked.place()).orElseThrow().owner();
            Moments.ofCity(
                    draft,
                    HouseMoment.CITY_SACKED,
                    sacked.place(),
                    sacked.by(),
                    owner,
                    Secrets.audience(campaign, sacked.by(), owner));
        } else if (event instanceof CorrectResult.ResultCorrected corrected) {
            Battlefield.review(draft, corrected.battle());
        } else if (event instanceof Regrouped regrouped && draft.uses(RuleChange.TRANSFERS_MOVE_WHAT_IS_THERE)) {
            ArmyCounters.follow(draft, regrouped);
        } else if (event instanceof YearEnd.YearEnded) {
            draft.emit(new Counters.CountersOpened());
        } else if (event instanceof NewYear.YearStarted
                && !InForce.economy(campaign).keepsArmies()) {
            draft.emit(new Counters.CountersDropped());
        }
    }

    @Override
    public void onRulesSet(Draft<Campaign> draft, Campaign before) {
        if (draft.uses(RuleChange.COUNTERS_AND_DECKS_ARE_FACTS)) {
            CounterEdits.follow(draft, RuleBook.of(before));
        }
    }

    @Override
    public void onRemoved(Draft<Campaign> draft) {
        OwedPrestige.pay(draft);
        if (draft.uses(RuleChange.COUNTERS_AND_DECKS_ARE_FACTS)) {
            CounterEdits.end(draft);
        }
    }

    @Override
    public void beforeScoring(Draft<Campaign> draft) {
        OwedPrestige.pay(draft);
    }

    @Override
    public void onBattleSettled(Draft<Campaign> draft, Engagement battle) {
        Moments.ofBattle(draft, HouseMoment.BATTLE_ENDED, battle.key());
    }

    @Override
    public boolean halts(Draft<Campaign> draft, Movement.Step step) {
        return Moments.ofStep(draft, step);
    }

    @Override
    public Working adjust(Campaign campaign, Figure figure, Figure.Subject subject, Working working) {
        return working.becomes(
                "The house rules' formula", FigureFormulas.adjust(campaign, figure, subject, working.value()));
    }

    @Override
    public List<Seat> orderOfPlay(Campaign campaign, List<Seat> order) {
        return FigureFormulas.order(campaign, order);
    }

    @Override
    public Optional<PlaceId> retreat(Campaign campaign, Engagement battle, Army army, Optional<PlaceId> usual) {
        return FigureFormulas.retreat(campaign, battle, army, usual);
    }

    @Override
    public Campaign asSeenBy(Campaign campaign, Sight sight) {
        return sight.all() ? campaign : campaign.with(HouseFacts.of(campaign).seenBy(sight.seat()));
    }

    @Override
    public Staging stage(Campaign campaign, Engagement battle, Staging staging) {
        return Battlefield.stage(campaign, battle, staging);
    }

    @Override
    public Optional<Award> award(Campaign campaign, Engagement battle) {
        return Optional.ofNullable(HouseFacts.of(campaign).notes(battle.key()).award());
    }

    @Override
    public Optional<Seat> victor(Campaign campaign) {
        return Optional.ofNullable(HouseFacts.of(campaign).course().victor());
    }

    @Override
    public List<CampaignQuestion> questions(Campaign campaign) {
        return Deeds.questions(campaign);
    }

    @Override
    public List<Action> actions(Campaign campaign, Seat country) {
        return Deeds.offer(campaign, country);
    }

    @Override
    public List<Action> umpireActions(Campaign campaign, Sight sight) {
        return Deeds.offerUmpire(campaign, sight);
    }

    @Override
    public SortedMap<String, Kind.RollTable> tables(Campaign campaign) {
        return Tables.open(campaign);
    }

    @Override
    public SortedMap<String, Integer> counters(Campaign campaign, Sight sight, Holder holder) {
        return Counters.on(campaign, sight, holder);
    }

    @Override
    public List<Form> amendments(Campaign campaign, Sight sight) {
        return Counters.forms(campaign, sight);
    }

    @Override
    public List<String> differences(CampaignSettings was, CampaignSettings is) {
        Map<String, Object> before = parts((RuleBook) was);
        Map<String, Object> after = parts((RuleBook) is);
        return Stream.concat(after.keySet().stream(), before.keySet().stream())
                .distinct()
                .filter(part -> !Objects.equals(before.get(part), after.get(part)))
                .map(part -> part
                        + (!before.containsKey(part)
                                ? " is new"
                                : after.containsKey(part) ? " has changed" : " is gone"))
                .toList();
    }

    private static Map<String, Object> parts(RuleBook book) {
        Map<String, Object> parts = new LinkedHashMap<>();
        book.counters().forEach(counter -> parts.put("the counter '" + counter.id() + "'", counter));
        book.tables().forEach(table -> parts.put("the table '" + table.id() + "'", table));
        book.rules().forEach(rule -> parts.put("the rule '" + rule.id() + "'", rule));
        book.actions().forEach(action -> parts.put("the action '" + action.id() + "'", action));
        book.formulas().forEach((figure, formula) -> parts.put("the formula for " + figure, formula));
        book.reports().forEach(report -> parts.put("the report '" + report.id() + "'", report));
        book.declared()
                .forEach(trait -> parts.put("the " + Words.of(trait.on()) + " trait '" + trait.id() + "'", trait));
        return parts;
    }

    @Override
    public CampaignSystemView view(Campaign campaign, Sight sight) {
        RuleBook book = RuleBook.of(campaign);
        return new HouseRulesView(
                book.counters(),
                Frozen.index(book.actions(), RuleBook.HouseDeed::id, action -> requireNonNullElse(action.text(), "")));
    }
}

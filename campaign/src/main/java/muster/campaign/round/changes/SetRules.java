package muster.campaign.round.changes;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import muster.battle.RuleSettings;
import muster.campaign.setup.CampaignCheck;
import muster.campaign.setup.KnownTraits;
import muster.campaign.state.Campaign;
import muster.campaign.state.CampaignEvent;
import muster.campaign.state.CampaignRules;
import muster.campaign.state.CampaignSettings;
import muster.campaign.state.CampaignSystem;
import muster.campaign.state.CampaignSystemState;
import muster.campaign.state.CampaignSystems;
import muster.campaign.state.Charter;
import muster.campaign.state.PendingChange;
import muster.campaign.state.events.Story;
import muster.campaign.state.hooks.ClubRules;
import muster.campaign.state.hooks.InForce;
import muster.campaign.state.time.Calendar;
import muster.game.Draft;
import muster.game.Faults;
import muster.game.News;
import muster.game.Refusal;
import muster.game.form.Doc;
import muster.game.form.Frozen;
import muster.game.form.Keyed;
import muster.game.form.Patch;
import muster.game.form.Removable;
import muster.game.form.Words;
import org.jspecify.annotations.Nullable;

@Doc("Changes the rules from the next round, and the calendar and the fog from the next year.")
public record SetRules(
        @Doc("The settings that are named change, and the others stay.") @Nullable
        Patch<CampaignRules> rules,

        @Doc("A system that is named gets these settings whole and keeps its state. Null takes it out.")
        @Removable
        @Nullable
        Keyed<CampaignSettings> systems,

        @Doc("They replace the systems of the battles that it opens.") @Nullable
        Keyed<RuleSettings> battleRules,

        @Nullable Calendar calendar,
        @Nullable Boolean fog)
        implements Alteration {

    @Override
    public List<Alteration> parts() {
        SortedMap<String, Object> settings = rules == null ? Frozen.noMap() : Frozen.withoutKey(rules.fields(), "fog");
        Boolean fogged =
                (fog == null && rules != null) ? (Boolean) rules.fields().get("fog") : fog;
        SetRules nothing = new SetRules(null, null, null, null, null);
        List<Alteration> parts = Frozen.without(
                List.of(
                        new SetRules(
                                settings.isEmpty() ? null : new Patch<>(settings), systems, battleRules, null, null),
                        new SetRules(null, null, null, calendar, fogged)),
                nothing::equals);
        Refusal.unless(!parts.isEmpty(), "no-change", "Name something to change.");
        return parts;
    }

    @Override
    public Optional<PendingChange.ChangeDue> waits(Campaign campaign) {
        return Optional.of(
                calendar == null && fog == null ? PendingChange.ChangeDue.ROUND : PendingChange.ChangeDue.YEAR);
    }

    @Override
    public CampaignEvent event(Campaign campaign) {
        Charter next = applyTo(campaign.charter());

        Faults faults = new Faults().under("/change");
        String economy = ((CampaignSystem<?, ?>) InForce.economy(campaign)).id();
        boolean removed = systems != null
                && systems.byId().containsKey(economy)
                && !next.named().containsKey(economy);
        faults.unless(
                !removed && InForce.economy(campaign.with(next)).equals(InForce.economy(campaign)),
                "/systems",
                "The economy is " + economy + ", and can't be taken out or exchanged.");
        next.calendarInForce().check(faults.under("/calendar"));
        if (battleRules != null) {
            CampaignCheck.battleRules(next.rulesOfBattle(true), true, faults.under("/battleRules"));
        }
        faults.refuseIfAny("faulty-setup");
        return new RulesSet(next, told(campaign, campaign.with(next)));
    }

    Charter applyTo(Charter was) {
        boolean fogged = requireNonNullElse(fog, was.fog());
        CampaignRules settings = rules == null ? was.rules() : rules.applyTo(was.rules());
        SortedMap<String, CampaignSettings> named = new TreeMap<>(was.named());
        named.putAll(systems == null ? Map.of() : systems.byId());
        named.values().removeIf(Objects::isNull);
        return new Charter(
                was.name(),
                was.firstYear(),
                was.years(),
                fog == null ? settings : Patch.<CampaignRules>of("fog", fogged).applyTo(settings),
                fogged,
                was.battleDice(),
                requireNonNullElse(battleRules, was.battleRules()),
                was.botRules(),
                named.isEmpty() ? null : new Keyed<>(named),
                calendar == null ? was.calendar() : calendar);
    }

    /** With the types written in that the units' traits have here, so that no unit which is hidden from here can spoil it. */
    SetRules declaring(Campaign campaign) {
        if (systems == null) {
            return this;
        }
        Campaign next = event(campaign).apply(campaign);
        Campaign unarmed = next.withCountries(next.countries().stream()
                .map(country -> country.withRoll(List.of()))
                .toList());
        Map<String, CampaignSettings> declared =
                KnownTraits.declared(next, unarmed).named();
        SortedMap<String, CampaignSettings> given = new TreeMap<>(systems.byId());
        given.replaceAll(declared::getOrDefault);
        return new SetRules(rules, new Keyed<>(given), battleRules, calendar, fog);
    }

    /** These words are stored, and so must stay. People read {@link RulesTold}'s. */
    private List<String> told(Campaign was, Campaign is) {
        List<String> told = new ArrayList<>();
        if (rules != null) {
            rules.fields().forEach((name, value) -> told.add(Words.setting(name, value)));
        }
        if (systems != null) {
            systems.byId().forEach((id, given) -> {
                CampaignSettings old = was.charter().named().get(id);
                if (given == null || old == null) {
                    told.add(id + (given == null ? " is out" : " is in force"));
                } else {
                    List<String> differences = differences(old, given);
                    told.add(
                            differences.isEmpty()
                                    ? id + " stays as it is"
                                    : "in " + id + ", " + Words.list(differences));
                }
            });
        }
        if (battleRules != null) {
            told.add("battles use "
                    + (battleRules.byId().isEmpty()
                            ? "no rule system"
                            : Words.list(List.copyOf(battleRules.byId().keySet()))));
        }
        if (calendar != null) {
            told.add("a year has "
                    + (calendar.rounds().size() > 12
                            ? Words.count(calendar.rounds().size(), "round")
                            : Words.list(calendar.rounds(), round -> is.nameOf(round.id()))));
        }
        if (fog != null) {
            told.add(Words.setting("the fog of war", fog));
        }
        return told;
    }

    @Override
    public void carryOut(Draft<Campaign> draft, CampaignEvent event) {
        List<CampaignSystem<?, ?>> staying = InForce.systems(event.apply(draft.play()));
        Frozen.without(InForce.systems(draft.play()), staying::contains).forEach(system -> system.onRemoved(draft));
        Campaign before = draft.play();
        draft.emit(event);
        ClubRules.of(before)
                .filter(club -> ClubRules.of(draft.play()).isPresent())
                .ifPresent(club -> club.onRulesSet(draft, before));
    }

    @Doc("The rules changed. `charter` has them all as they now stand.")
    @News(3)
    public record RulesSet(Charter charter, List<String> changes) implements Story.Newsworthy {
        @Override
        public Campaign apply(Campaign campaign) {
            Campaign next = campaign.with(charter);
            SortedMap<String, CampaignSystemState> kept =
                    new TreeMap<>(next.states().byId());
            kept.keySet()
                    .retainAll(InForce.systems(next).stream()
                            .map(CampaignSystem::id)
                            .toList());
            return next.withStates(new Keyed<>(kept));
        }

        @Override
        public String summary(Campaign campaign) {
            return RulesTold.between(campaign.charter(), charter, campaign);
        }

        /** As a change that waits is stored. */
        String recorded() {
            return "The rules change: " + String.join("; ", changes) + ".";
        }

        @Override
        public Optional<Story> story(Campaign campaign) {
            return Story.whole(Story.Topic.CLUB, "The rules were changed.");
        }
    }

    /** How a system's new settings differ from its present ones. */
    private static List<String> differences(CampaignSettings was, CampaignSettings is) {
        if (CampaignSystems.REGISTRY.owning(is.getClass()) instanceof ClubRules club) {
            return club.differences(was, is);
        }
        SortedMap<String, Object> before = Patch.whole((Record) was);
        return Patch.whole((Record) is).entrySet().stream()
                .filter(field -> !field.getValue().equals(before.get(field.getKey())))
                .map(field -> Words.setting(field.getKey(), field.getValue()))
                .toList();
    }
}

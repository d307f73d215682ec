package muster.campaign.rules.houserules;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import muster.campaign.round.orders.SubmitOrders;
import muster.campaign.state.Campaign;
import muster.campaign.state.CampaignCommand;
import muster.campaign.state.CampaignEvent;
import muster.campaign.state.CampaignQuestion;
import muster.campaign.state.CountryEvent;
import muster.campaign.state.queries.Secrets;
import muster.campaign.state.queries.Turns;
import muster.campaign.state.time.Round;
import muster.game.Action;
import muster.game.Audience;
import muster.game.Draft;
import muster.game.News;
import muster.game.Refusal;
import muster.game.Revelation;
import muster.game.Seat;
import muster.game.Sight;
import muster.game.UmpireCommand;
import muster.game.form.Doc;
import muster.game.form.Form;
import muster.game.form.Frozen;
import muster.game.form.Scalar;
import muster.game.form.Words;
import org.jspecify.annotations.Nullable;

/** The house rules' actions: a player's, the umpire's, and those that are put as questions. */
public final class Deeds {

    private Deeds() {}

    static final int MOST_QUESTIONS = 100;

    private static RuleBook.HouseDeed find(Campaign campaign, String id, RuleBook.Actor by) {
        return RuleBook.of(campaign)
                .action(id)
                .filter(action -> action.by() == by)
                .orElseThrow(() -> Refusal.of(
                        "no-such-house-rule",
                        "The house rules have no action '" + id + "' for "
                                + (by == RuleBook.Actor.UMPIRE ? "the umpire." : "a player.")));
    }

    private static HouseFacts.Uses uses(Campaign campaign, String action, Seat seat) {
        return HouseFacts.of(campaign)
                .usage()
                .uses()
                .getOrDefault(action + " " + seat, new HouseFacts.Uses(0, Round.SPRING, 0, 0))
                .now(campaign);
    }

    private static boolean usedUp(Campaign campaign, RuleBook.HouseDeed action, Seat seat) {
        HouseFacts.Uses uses = uses(campaign, action.id(), seat);
        return uses.inRound() >= requireNonNullElse(action.perRound(), Integer.MAX_VALUE)
                || uses.inYear() >= requireNonNullElse(action.perYear(), Integer.MAX_VALUE);
    }

    private static SortedMap<String, Named> actor(SortedMap<String, Named> names, Seat country) {
        return Frozen.with(names, "country", Named.of(Sort.COUNTRY, country));
    }

    private static Optional<Action> offer(
            Campaign campaign, Sight sight, RuleBook.HouseDeed action, SortedMap<String, Named> names) {
        boolean umpires = action.by() == RuleBook.Actor.UMPIRE;
        Seat seat = umpires ? Seat.UMPIRE : sight.seat();
        return usedUp(campaign, action, seat)
                ? Optional.empty()
                : new Options(Scene.of(campaign, sight), action, names)
                        .form(choices -> umpires
                                ? new UmpireAction(action.id(), choices)
                                : new HouseAction(action.id(), choices))
                        .map(form -> Action.of(action.label(), form.only("action", action.id(), action.label())));
    }

    static List<Action> offer(Campaign campaign, Seat country) {
        RuleBook book = RuleBook.of(campaign);
        Set<String> asked = book.actions().isEmpty() || !Turns.ordersOpen(campaign) ? null : book.asked();
        return book.actions().stream()
                .filter(action -> asked != null && action.by() == RuleBook.Actor.PLAYER && !asked.contains(action.id()))
                .flatMap(action -> offer(campaign, Sight.of(country), action, actor(Frozen.noMap(), country))
                        .map(listed -> action.bots() ? listed.takenByBots() : listed)
                        .stream())
                .toList();
    }

    static List<Action> offerUmpire(Campaign campaign, Sight sight) {
        return RuleBook.of(campaign).actions().stream()
                .filter(action -> action.by() == RuleBook.Actor.UMPIRE && inPlay(campaign))
                .flatMap(action -> offer(campaign, sight, action, Frozen.noMap()).stream())
                .toList();
    }

    /** Between years no seed is in force. */
    private static boolean inPlay(Campaign campaign) {
        return !campaign.season().hasOpened(campaign.year());
    }

    /** Nobody is asked who could only pass. */
    static void ask(Run run, Seat country, String id, SortedMap<String, Named> names) {
        Campaign campaign = run.draft().play();
        RuleBook.HouseDeed action = find(campaign, id, RuleBook.Actor.PLAYER);
        Refusal.unless(
                HouseFacts.of(campaign).agenda().asked().size() < MOST_QUESTIONS,
                "faulty-house-rule",
                "Only " + MOST_QUESTIONS + " questions may be open at once.");
        run.spend(Options.STEPS_IN_LISTING / 20);
        if (campaign.country(country).active()
                && offer(campaign, Sight.of(country), action, actor(names, country))
                        .isPresent()) {
            boolean secret = run.secret()
                    || RuleBook.hides(action.secret())
                    || !run.knowers(names).equals(Audience.ALL);
            run.draft()
                    .emit(
                            new HouseQuestionAsked(
                                    new HouseFacts.HouseQuestion(country, id, actor(names, country), secret)),
                            Audience.NOBODY);
            run.draft().emit(new HouseActionOffered(country, id), audience(campaign, country, secret));
        }
    }

    /** Who knows of a question to that country. */
    private static Audience audience(Campaign campaign, Seat country, boolean secret) {
        return secret ? Audience.of(country) : Secrets.audience(campaign, country);
    }

    /** Each country's oldest for each action, since an answer names only that. One whose action or country has gone is dropped. */
    private static List<HouseFacts.HouseQuestion> open(Campaign campaign) {
        Set<List<Object>> seen = new HashSet<>();
        return HouseFacts.of(campaign).agenda().asked().stream()
                .filter(question -> campaign.country(question.country()).active()
                        && RuleBook.of(campaign)
                                .action(question.action())
                                .filter(action -> action.by() == RuleBook.Actor.PLAYER)
                                .isPresent()
                        && seen.add(List.of(question.country(), question.action())))
                .toList();
    }

    private static Optional<HouseFacts.HouseQuestion> open(Campaign campaign, Seat country, String action) {
        return open(campaign).stream()
                .filter(question ->
                        question.country().equals(country) && question.action().equals(action))
                .findFirst();
    }

    static List<CampaignQuestion> questions(Campaign campaign) {
        return open(campaign).stream()
                .map(question -> {
                    RuleBook.HouseDeed action = find(campaign, question.action(), RuleBook.Actor.PLAYER);
                    Optional<Action> taking = offer(campaign, Sight.of(question.country()), action, question.names());
                    PassHouseAction pass = new PassHouseAction(action.id());
                    return new CampaignQuestion(
                            question.country(),
                            "choose '" + action.label() + "', or pass",
                            Frozen.plus(
                                    taking.stream().toList(),
                                    Action.of(
                                            "Pass: " + action.label(),
                                            Form.of(pass).only("action", action.id(), action.label()))),
                            pass,
                            taking.filter(any -> action.bots())
                                    .map(listed -> (CampaignCommand) listed.example())
                                    .orElse(pass),
                            question.secret());
                })
                .toList();
    }

    private static void close(Draft<Campaign> draft, HouseFacts.HouseQuestion question, boolean passed) {
        draft.emit(
                new HouseQuestionClosed(question.country(), question.action(), passed),
                audience(draft.play(), question.country(), question.secret()));
    }

    /** Once its checks pass it is never refused, so it can't be used to probe for a secret or to roll again. */
    private static void take(
            Draft<Campaign> draft,
            RuleBook.HouseDeed action,
            @Nullable SortedMap<String, Scalar> choices,
            SortedMap<String, Named> given,
            HouseFacts.@Nullable HouseQuestion question) {
        Campaign campaign = draft.play();
        Seat seat = draft.seat();
        Refusal.unless(
                !usedUp(campaign, action, seat),
                "house-action-barred",
                "'" + action.label() + "' has been done as often as it may be, for now.");
        Scene seen = Scene.of(campaign, draft.sight());
        SortedMap<String, Named> names = Fraction.deciding(
                draft, () -> new Options(seen, action, given).check(requireNonNullElse(choices, Frozen.noMap())));
        if (question != null) {
            close(draft, question, false);
        }
        boolean secret = RuleBook.hides(action.secret()) || (question != null && question.secret());
        boolean hidden = campaign.charter().fog()
                && names.values().stream()
                        .anyMatch(named ->
                                List.of(Sort.ARMY, Sort.UNIT, Sort.BATTLE).contains(named.sort()));
        Audience witnesses =
                secret || hidden ? (seat.equals(Seat.UMPIRE) ? Audience.NOBODY : Audience.of(seat)) : Audience.ALL;
        List<String> chosen = action.choose().keySet().stream()
                .map(name -> requireNonNull(names.get(name)))
                .map(named -> Sort.THINGS.contains(named.sort()) ? seen.nameOf(named) : named.id())
                .toList();
        Run run = new Run(draft, action.id(), action.secret(), witnesses, true);
        draft.byRule(
                action.id(), () -> draft.emit(new HouseActionTaken(seat, action.id(), choices, chosen), witnesses));
        run.effects(action.effects(), names);
    }

    @Doc(
            "Takes one of the house rules' actions, while orders are open or when it is put to you as a question. It can't be taken back.")
    public record HouseAction(
            String action,

            @Doc("By name: an id, a number or a text.") @Nullable
            SortedMap<String, Scalar> choices) implements CampaignCommand {

        @Override
        public void decide(Draft<Campaign> draft) {
            Campaign campaign = draft.play();
            Seat country = campaign.player(draft.seat()).id();
            RuleBook.HouseDeed deed = find(campaign, action, RuleBook.Actor.PLAYER);
            HouseFacts.HouseQuestion question = open(campaign, country, action).orElse(null);
            if (question == null) {
                Refusal.unless(
                        !RuleBook.of(campaign).asked().contains(action),
                        "not-asked",
                        "'" + deed.label() + "' can be done only when it is put to you.");
                SubmitOrders.requireOpen(campaign, country);
            }
            take(draft, deed, choices, question == null ? actor(Frozen.noMap(), country) : question.names(), question);
        }
    }

    @Doc("Takes one of the house rules' actions that are the umpire's.")
    public record UmpireAction(
            String action,

            @Doc("By name: an id, a number or a text.") @Nullable
            SortedMap<String, Scalar> choices) implements CampaignCommand, UmpireCommand {

        @Override
        public void decide(Draft<Campaign> draft) {
            Refusal.unless(inPlay(draft.play()), "campaign-ended", "The campaign has ended, or its year has.");
            take(draft, find(draft.play(), action, RuleBook.Actor.UMPIRE), choices, Frozen.noMap(), null);
        }
    }

    @Doc("Declines an action that has been put to you.")
    public record PassHouseAction(String action) implements CampaignCommand {

        @Override
        public void decide(Draft<Campaign> draft) {
            close(
                    draft,
                    open(draft.play(), draft.play().player(draft.seat()).id(), action)
                            .orElseThrow(() ->
                                    Refusal.of("not-asked", "The action '" + action + "' isn't being put to you.")),
                    true);
        }
    }

    @Doc("A country or the umpire took one of the house rules' actions.")
    @News(value = 2, own = 1, of = "seat")
    public record HouseActionTaken(
            Seat seat,
            String action,
            @Nullable SortedMap<String, Scalar> choices,
            @Doc("The choices, by their names.") List<String> chosen)
            implements CampaignEvent {
        @Override
        public Campaign apply(Campaign campaign) {
            HouseFacts facts = HouseFacts.of(campaign);
            HouseFacts.Uses uses = uses(campaign, action, seat);
            return campaign.with(facts.with(facts.usage()
                    .using(
                            action + " " + seat,
                            new HouseFacts.Uses(uses.year(), uses.round(), uses.inYear() + 1, uses.inRound() + 1))));
        }

        @Override
        public String summary(Campaign campaign) {
            return campaign.nameOf(seat) + " chose '" + RuleBook.of(campaign).titleOf(action) + "'"
                    + (chosen.isEmpty() ? "." : ": " + Words.list(chosen) + ".");
        }
    }

    @Doc(
            "A house rule put an action to a country. Its names may stand for secrets, so it is for the umpire until the year ends.")
    @News(0)
    public record HouseQuestionAsked(HouseFacts.HouseQuestion question) implements CampaignEvent {
        @Override
        public Campaign apply(Campaign campaign) {
            return campaign.with(HouseFacts.of(campaign)
                    .asking(Frozen.plus(HouseFacts.of(campaign).agenda().asked(), question)));
        }

        @Override
        public String summary(Campaign campaign) {
            return "A house rule has a question for " + campaign.nameOf(question.country()) + ".";
        }
    }

    @Doc("A country answered a house rule's question.")
    @News(0)
    public record HouseQuestionClosed(Seat country, String action, boolean passed) implements CountryEvent {
        @Override
        public Campaign apply(Campaign campaign) {
            List<HouseFacts.HouseQuestion> asked =
                    new ArrayList<>(HouseFacts.of(campaign).agenda().asked());
            asked.stream()
                    .filter(question -> question.country().equals(country)
                            && question.action().equals(action))
                    .findFirst()
                    .ifPresent(asked::remove);
            return campaign.with(HouseFacts.of(campaign).asking(List.copyOf(asked)));
        }

        @Override
        public String summary(Campaign campaign) {
            return campaign.nameOf(country) + (passed ? " passed on '" : " took up '")
                    + RuleBook.of(campaign).titleOf(action) + "'.";
        }
    }

    @Doc("A country may take an action, or pass.")
    @News(0)
    public record HouseActionOffered(Seat country, String action) implements CampaignEvent, Revelation {
        @Override
        public Campaign apply(Campaign campaign) {
            return campaign;
        }

        @Override
        public String summary(Campaign campaign) {
            return campaign.nameOf(country) + " was offered '"
                    + RuleBook.of(campaign).titleOf(action) + "'.";
        }
    }
}

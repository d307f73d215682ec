package muster.campaign.play.gazette;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import muster.campaign.round.Sequence;
import muster.campaign.round.cities.Cities;
import muster.campaign.state.Campaign;
import muster.campaign.state.Engagement;
import muster.campaign.state.events.Story;
import muster.campaign.state.map.PlaceId;
import muster.campaign.state.time.Round;
import muster.game.Addressed;
import muster.game.Event;
import muster.game.Game;
import muster.game.PlayEvent;
import muster.game.Referee;
import muster.game.Seat;
import muster.game.Sight;
import muster.game.Step;
import muster.game.desk.Rewound;
import org.jspecify.annotations.Nullable;

/** What one seat may know of a year, gathered entry by entry and sorted into rounds. */
public final class YearNotes {
    /** A city that a country took, or sacked. */
    record Conquest(PlaceId place, Seat by, boolean sack) {}

    /** {@code conquest} is set if an assault's own account may tell it. */
    record Item(Story story, @Nullable Conquest conquest) {}

    /** The campaign at one moment, and the eyes with which the seat may look at it. */
    record Position(Campaign campaign, Sight sight) {}

    static final class RoundNotes {
        final List<Item> items = new ArrayList<>();
        final Position opening;
        Position close;
        int at;

        RoundNotes(Position opening) {
            this.opening = opening;
            this.close = opening;
        }
    }

    private final Game<Campaign> head;
    private final Sight sight;
    private final int year;
    private final Map<Round, RoundNotes> rounds = new LinkedHashMap<>();
    private final Hindsight hindsight;
    private final Set<Hindsight.Won> told = new HashSet<>();
    private @Nullable RoundNotes open;

    /** It must then be given the entries from the one that began the year. */
    public YearNotes(Game<Campaign> head, Sight sight, int year) {
        this.head = head;
        this.sight = sight;
        this.year = year;
        hindsight = new Hindsight(head.play(), sight);
    }

    /** Takes the next entry, and says whether the year goes on. */
    public boolean read(Step<Campaign> step) {
        int n = step.entry().n();
        if (head.desk().timeline().cutBy(n).isPresent()) {
            return true;
        }
        if (step.after().play().year() != year) {
            return false;
        }
        Sight eyes = head.desk().secrets().opened(n) ? sight.seeingAll() : sight;
        Position after = new Position(step.after().play(), eyes);
        if (open == null) {
            open = new RoundNotes(n == 1 ? after : new Position(step.before().play(), eyes));
        }
        RoundNotes round = step.entry().eventsOf(Rewound.class).isEmpty() ? readEvents(step, eyes, open) : open;
        round.close = after;
        round.at = n;
        open = round;
        return true;
    }

    /** Gives the round that is open at the entry's end. What comes before the year's first round belongs to that. */
    private RoundNotes readEvents(Step<Campaign> step, Sight eyes, RoundNotes first) {
        RoundNotes round = first;
        Campaign play = step.before().play();
        for (Addressed addressed : step.entry().events()) {
            Event event = addressed.event();
            if (event instanceof Sequence.RoundStarted started) {
                if (!rounds.isEmpty()) {
                    Position between = new Position(play, eyes);
                    round.close = between;
                    round.at = step.entry().n();
                    round = rounds.getOrDefault(started.round(), new RoundNotes(between));
                }
                rounds.put(started.round(), round);
            }
            if (event instanceof PlayEvent<?>) {
                Campaign before = play;
                play = Game.<Campaign>ofPlay(event).apply(play);
                if (event instanceof Story.Newsworthy news && eyes.sees(addressed.audience())) {
                    Optional<Hindsight.Won> won = hindsight.wonBy(before, play);
                    if (won.isEmpty() || (hindsight.stands(won.get()) && told.add(won.get()))) {
                        hindsight
                                .retell(news, before, step.entry())
                                .flatMap(retold -> item(retold, before))
                                .ifPresent(round.items::add);
                    }
                }
            }
        }
        return round;
    }

    /** Old entries are told in today's words. */
    private static Optional<Item> item(Story.Newsworthy event, Campaign before) {
        return event.story(before.under(Referee.RULES_VERSION)).map(story -> new Item(story, conquest(event)));
    }

    /** A round's news, with the prizes that its battles were given only by a correction. */
    List<Item> items(Round id, RoundNotes round) {
        return Stream.concat(
                        hindsight.awards(year).stream()
                                .filter(award -> award.battle().round().equals(id) && !told.contains(award.won()))
                                .flatMap(award -> item(award.event(), round.close.campaign()).stream()),
                        round.items.stream())
                .toList();
    }

    /** With what later corrections have changed in it. */
    Position inHindsight(Position position) {
        return new Position(hindsight.on(position.campaign()), position.sight());
    }

    private static @Nullable Conquest conquest(Event event) {
        if (event instanceof Cities.CityCaptured taken) {
            return new Conquest(taken.place(), taken.by(), false);
        }
        return event instanceof Cities.CitySacked sacked ? new Conquest(sacked.place(), sacked.by(), true) : null;
    }

    /** In the order of play. While a question holds up the year's first round, that is the only one. */
    Map<Round, RoundNotes> rounds() {
        RoundNotes last = requireNonNull(open, "No entry of the year was read");
        return rounds.isEmpty() ? Map.of(last.close.campaign().season().round(), last) : rounds;
    }

    /** From the campaign as it now stands, so that a corrected result is told as corrected. */
    public List<Engagement> battles() {
        return head.play()
                .battles()
                .of(year)
                .filter(battle -> !battle.annulled() && battle.visibleTo(head.play(), sight))
                .toList();
    }

    Campaign now() {
        return head.play();
    }

    Sight sight() {
        return sight;
    }

    int year() {
        return year;
    }
}

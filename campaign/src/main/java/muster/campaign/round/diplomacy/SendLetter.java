package muster.campaign.round.diplomacy;

import java.util.List;
import java.util.Optional;
import muster.battle.Checks;
import muster.campaign.state.Campaign;
import muster.campaign.state.CampaignCommand;
import muster.campaign.state.Country;
import muster.campaign.state.CountryEvent;
import muster.game.Action;
import muster.game.Audience;
import muster.game.Draft;
import muster.game.News;
import muster.game.Refusal;
import muster.game.Seat;
import muster.game.form.Choice;
import muster.game.form.Doc;
import muster.game.form.Form;
import muster.game.form.Frozen;
import muster.game.form.Range;
import muster.game.form.Sealed;
import muster.game.form.Words;

@Doc("Writes to other countries. A letter never opens to anyone but its readers and a full umpire.")
public record SendLetter(@Range(min = 1, max = 64) List<Seat> to, Sealed text) implements CampaignCommand {
    @Override
    public void decide(Draft<Campaign> draft) {
        Campaign campaign = draft.play();
        Seat from = campaign.player(draft.seat()).id();
        Checks.distinct(to);
        for (Seat reader : to) {
            Refusal.unless(
                    !campaign.country(reader).nation().neutral() && !reader.equals(from),
                    "no-such-reader",
                    "A letter goes to other countries that aren't neutral.");
        }
        draft.emit(new LetterSent(from, to, text), new Audience(Frozen.concat(List.of(from), to)));
    }

    public static Optional<Action> offer(Campaign campaign, Seat seat) {
        List<Country> readers = Frozen.without(
                campaign.countries(),
                country -> country.nation().neutral() || country.id().equals(seat));
        return readers.stream()
                .findFirst()
                .map(first -> Form.of(
                        new SendLetter(List.of(first.id()), Sealed.example("Let us keep the peace this year."))))
                .map(form -> form.oneOf("to/*", Choice.of(readers, Country::id, Country::name))
                        .between("to", 1, readers.size()))
                .map(form -> Action.of("Send a letter", form).in(Action.Group.DIPLOMACY));
    }

    @Doc("A country wrote to others.")
    @News(value = 1, own = 3, of = "to")
    public record LetterSent(Seat country, List<Seat> to, Sealed text) implements CountryEvent {
        @Override
        public Campaign apply(Campaign campaign) {
            return campaign;
        }

        @Override
        public String summary(Campaign campaign) {
            String words = text.text();
            return campaign.nameOf(country) + " wrote to "
                    + Words.list(to.stream().map(campaign::nameOf).toList())
                    + (words == null ? ", under seal." : ": " + words);
        }
    }
}

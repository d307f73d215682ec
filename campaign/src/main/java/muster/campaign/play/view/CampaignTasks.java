package muster.campaign.play.view;

import java.util.ArrayList;
import java.util.List;
import muster.campaign.round.deadlines.SetBot;
import muster.campaign.round.diplomacy.Alliances;
import muster.campaign.state.Campaign;
import muster.campaign.state.CampaignQuestion;
import muster.campaign.state.countries.Country;
import muster.campaign.state.queries.Turns;
import muster.game.Refusal;
import muster.game.Seat;
import muster.game.Task;
import muster.game.form.Frozen;

/** What a campaign waits for from one country, beside its battles. */
public final class CampaignTasks {
    private CampaignTasks() {}

    public static List<Task> of(Campaign campaign, Seat seat) {
        if (!Refusal.passes(() -> campaign.player(seat))) {
            return List.of();
        }
        Country country = campaign.country(seat);
        List<Task> tasks = new ArrayList<>();
        if (country.bot()) {
            tasks.add(Task.of(
                    Task.TaskType.BOT,
                    "A bot is playing " + country.name() + ".",
                    new Task.TaskAnswer("Take it back", new SetBot(seat, false))));
        } else if (country.misses() > 0 && campaign.deadlines().lastChance(country.misses())) {
            tasks.add(Task.of(
                    Task.TaskType.BOT,
                    "You missed the last deadline. One more miss hands " + country.name() + " to a bot."));
        }
        Frozen.concat(Alliances.offersTo(campaign, seat), Turns.offersTo(campaign, seat))
                .forEach(offer -> tasks.add(Task.of(
                        Task.TaskType.OFFER,
                        offer.summary(),
                        new Task.TaskAnswer("Accept", offer.accept()),
                        new Task.TaskAnswer("Decline", offer.decline()))));
        for (CampaignQuestion question : Turns.questions(campaign)) {
            if (question.country().equals(seat)) {
                tasks.add(Task.of(Task.TaskType.QUESTION, "You must " + question.what() + "."));
            }
        }
        if (Turns.awaited(campaign).contains(country)) {
            tasks.add(Task.of(
                    Task.TaskType.ORDERS,
                    "Send your orders for "
                            + campaign.charter()
                                    .label(campaign.year(), campaign.season().round()) + "."));
        }
        return tasks;
    }
}

package muster.campaign.state;

import java.util.List;
import muster.game.Action;
import muster.game.Seat;

/**
 * An answer that play waits for. It is open for as long as its system lists it.
 *
 * @param what ends the sentence "Rome must …"
 * @param byDefault the answer of a deadline, and {@code forBots} of a bot. Each must close the question
 * @param secret whether others may not know of it even without fog
 */
public record CampaignQuestion(
        Seat country,
        String what,
        List<Action> answers,
        CampaignCommand byDefault,
        CampaignCommand forBots,
        boolean secret) {

    public CampaignQuestion(Seat country, String what, List<Action> answers, CampaignCommand byDefault) {
        this(country, what, answers, byDefault, byDefault, false);
    }
}

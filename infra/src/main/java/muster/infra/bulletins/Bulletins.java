package muster.infra.bulletins;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the index notes of one entry for the feed.
 *
 * @param told what a spectator of its game was shown at once
 * @param secret what he is shown when the entry opens
 * @param replayed whether a rerun wrote the entry, other than as its last
 * @param underFog for a campaign's battle, whether fog would hide it until its year opens
 */
public record Bulletins(
        List<Bulletin> told,
        List<Bulletin> secret,
        @Nullable Opening opening,
        boolean replayed,
        boolean underFog) {

    public boolean isEmpty() {
        return told.isEmpty() && secret.isEmpty() && opening == null;
    }

    public List<Bulletin> forCampaign() {
        return told.stream().filter(Bulletin::reachesCampaign).toList();
    }
}

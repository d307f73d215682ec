package muster.infra.club;

import java.util.List;
import muster.game.form.Doc;
import org.jspecify.annotations.Nullable;

@Doc("The listed campaigns, and the members' records over them. It has only what a spectator may know.")
public record Club(
        @Doc("Those that are running come first, and the newest first.")
        List<ClubCampaign> campaigns,

        @Doc("By campaigns won, then by battles won and drawn.")
        List<MemberRecord> members,

        @Doc("If either list has more, pass it as `after`.") @Nullable
        String next) {

    @Doc("A campaign that is listed in the club.")
    public record ClubCampaign(
            String id,
            String name,
            boolean ended,

            @Doc("The round that it has reached, such as `spring, 218 BC`.")
            String when,

            @Doc("Its winners in words, once it has ended with any.") @Nullable
            String wonBy,

            @Doc("A read-only spectator's key, for the campaign's own routes. It ends when the campaign is unlisted.")
            String token,

            @Doc("Opens its map in the console. It works for as long as the campaign is listed.")
            String link,

            @Doc("Opens its gazette in the same way.") String gazette) {}

    @Doc("One member's battles and campaigns. Two members may have one name.")
    public record MemberRecord(
            String id,
            String name,
            @Doc("Battles: `won + drawn + lost`.") int played,
            int won,
            int drawn,
            int lost,
            @Doc("Alone, or in a team.") int campaignsWon) {}
}

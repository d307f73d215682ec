package muster.infra.club;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import muster.campaign.state.Campaign;
import muster.game.Refusal;
import muster.infra.club.CampaignResults.Ending;
import muster.infra.club.Club.ClubCampaign;
import muster.infra.club.Club.MemberRecord;
import muster.infra.db.Database;
import muster.infra.games.GameRef;
import muster.infra.store.Store;
import org.jspecify.annotations.Nullable;

/** Puts the club's page together. While nothing changes, that takes two queries however long the campaigns are. */
public final class ClubPages {
    private static final String LISTED = """
            select id, version, token from listings join games on id = game
            where %s and not deleted and id = coalesce(?, id) order by number desc""".formatted(Listings.KEY_LIVES);

    private static final Comparator<MemberRecord> BY_STANDING = Comparator.comparingInt(MemberRecord::campaignsWon)
            .thenComparingInt(MemberRecord::won)
            .thenComparingInt(MemberRecord::drawn)
            .thenComparingInt(MemberRecord::played)
            .reversed()
            .thenComparing(MemberRecord::name, String.CASE_INSENSITIVE_ORDER)
            .thenComparing(MemberRecord::id);

    private final Database database;
    private final Tallies tallies;

    private record Row(GameRef<Campaign> game, long version, String token) {}

    public ClubPages(Store store, Database database) {
        this.database = database;
        tallies = new Tallies(store, database);
    }

    /**
     * Both lists are paged together.
     *
     * @param base starts the links
     * @param only the id of the one campaign that is wanted
     */
    public Club page(String base, @Nullable String only, @Nullable String after, int limit) {
        int from = offset(after);
        List<ClubCampaign> campaigns = new ArrayList<>();
        Map<String, Counts> counts = new HashMap<>();
        for (Row row : listed(only)) {
            tallies.of(row.game(), row.version()).ifPresent(tally -> {
                campaigns.add(shown(base, row, tally.results()));
                tally.members().forEach((member, more) -> counts.merge(member, more, Counts::plus));
            });
        }
        campaigns.sort(Comparator.comparing(ClubCampaign::ended));
        List<MemberRecord> members = records(counts);
        return new Club(
                campaigns.stream().skip(from).limit(limit).toList(),
                members.stream().skip(from).limit(limit).toList(),
                from + limit < Math.max(campaigns.size(), members.size()) ? String.valueOf(from + limit) : null);
    }

    private static int offset(@Nullable String after) {
        if (after != null && !after.matches("[0-9]{1,9}")) {
            throw Refusal.badParameter("'after' must be the 'next' of an earlier reply.");
        }
        return after == null ? 0 : Integer.parseInt(after);
    }

    private List<Row> listed(@Nullable String only) {
        return database.list(
                LISTED,
                row -> new Row(
                        GameRef.parse(GameRef.CAMPAIGNS, row.getString("id")),
                        row.getLong("version"),
                        row.getString("token")),
                only == null ? null : only.replace('\0', ' '));
    }

    private static ClubCampaign shown(String base, Row row, CampaignResults results) {
        Ending ending = results.ending();
        String link = Listings.link(base, row.game());
        return new ClubCampaign(
                row.game().id(),
                results.name(),
                ending != null,
                results.when(),
                ending == null ? null : ending.wonBy(),
                row.token(),
                link,
                link + "/gazette");
    }

    /** The names are never cached: a member who changes his, or leaves, takes no lock of a campaign that he has left. */
    private List<MemberRecord> records(Map<String, Counts> counts) {
        List<MemberRecord> members = database.list(
                "select id, name from holders where id = any (string_to_array(?, ','))",
                row -> {
                    Counts his = requireNonNull(counts.get(row.getString("id")));
                    return new MemberRecord(
                            row.getString("id"),
                            row.getString("name"),
                            his.won() + his.drawn() + his.lost(),
                            his.won(),
                            his.drawn(),
                            his.lost(),
                            his.campaigns());
                },
                String.join(",", counts.keySet()));
        return members.stream().sorted(BY_STANDING).toList();
    }
}

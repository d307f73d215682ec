package muster.api.maps;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Optional;
import muster.campaign.setup.CampaignSetup;
import muster.game.Refusal;
import muster.game.form.Default;
import muster.game.form.Doc;
import muster.game.form.Most;
import muster.game.form.Range;
import muster.infra.games.GameRef;
import muster.wire.ReadApart;
import org.jspecify.annotations.Nullable;

/** Files to read, and the countries and places that they add to. */
public record MapRequest(
        List<MapFile> files, List<CampaignSetup.CountrySetup> countries, List<CampaignSetup.PlaceSetup> places) {

    @Doc("Several files to read as one map.")
    public record MapFiles(
            @Range(min = 1, max = 10) List<MapFileNamed> files,

            @Doc("Countries that the map has already, which its owners may name.")
            @Default("[]")
            @Most(value = 64, of = "countries")
            List<CampaignSetup.CountrySetup> countries,

            @Doc("Places that it has already. Roads may lead to them, and a row that names one changes it.")
            @Default("[]")
            @Most(value = 2_000, of = "places")
            List<CampaignSetup.PlaceSetup> places) {}

    @Doc("One file, with its content as either `text` or `base64`.")
    public record MapFileNamed(
            @Doc("For the messages. One such as `sea-lanes.csv` also says that its pairs are sea lanes.")
            @Range(max = 200)
            @Nullable
            String name,

            @Doc("As the parameter `columns` is for a single file.") @Nullable
            String columns,

            @Doc("The file, if it is text.") @ReadApart @Nullable
            String text,

            @Doc("The file's bytes, in Base64.") @ReadApart @Nullable
            String base64) {}

    /** The body is one file, or JSON that lists several under {@code files}. */
    public static MapRequest of(byte[] body, String contentType, @Nullable String columns) {
        MapFile file = new MapFile("", "", body, contentType, columns);
        Optional<ObjectNode> listed = file.json().filter(json -> json.has("files"));
        if (listed.isEmpty()) {
            return new MapRequest(List.of(file), List.of(), List.of());
        }
        // A file is longer than any text that a record may hold.
        List<byte[]> contents = listed.get()
                .path("files")
                .valueStream()
                .map(MapRequest::takeContent)
                .toList();
        MapFiles given = GameRef.CAMPAIGNS.wire().typed(listed.get(), MapFiles.class);
        if (columns != null) {
            throw malformed("With 'files', each file has its own 'columns'.");
        }
        List<MapFile> files = new ArrayList<>();
        for (MapFileNamed named : given.files()) {
            int index = files.size();
            files.add(new MapFile(
                    requireNonNullElse(named.name(), "file " + (index + 1)),
                    "/files/" + index,
                    contents.get(index),
                    "",
                    named.columns()));
        }
        return new MapRequest(files, given.countries(), given.places());
    }

    private static byte[] takeContent(JsonNode file) {
        JsonNode text = file.path("text");
        JsonNode base64 = file.path("base64");
        if (!(file instanceof ObjectNode object) || text.isTextual() == base64.isTextual()) {
            throw malformed("Each of 'files' needs its content, as either 'text' or 'base64'.");
        }
        object.remove(List.of("text", "base64"));
        try {
            return text.isTextual()
                    ? text.asText().getBytes(UTF_8)
                    : Base64.getDecoder().decode(base64.asText().replaceAll("\\s", ""));
        } catch (IllegalArgumentException notBase64) {
            throw malformed("A file's 'base64' is not in Base64.");
        }
    }

    private static Refusal malformed(String detail) {
        return new Refusal(Refusal.Ground.MALFORMED, "malformed-body", detail);
    }
}

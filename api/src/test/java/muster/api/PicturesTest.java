package muster.api;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static muster.testing.TestCampaign.march;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.function.Function;
import muster.game.Refusal;
import muster.game.Seeds;
import muster.game.form.Frozen;
import muster.infra.games.GameRef;
import muster.infra.pictures.Pictures;
import muster.infra.seats.Tokens;
import muster.testing.Client;
import muster.testing.Photos;
import muster.testing.Quoted;
import muster.testing.Remote;
import muster.testing.SamplePictures;
import muster.testing.TestServer;
import muster.wire.Json;
import org.junit.jupiter.api.Test;

class PicturesTest {
    private final TestServer server = TestServer.shared();
    private final Remote war = server.client.small("fog:true");
    private final Remote battle =
            war.round("gauls", march("1-milan", "po", "capua")).battles().get(0);

    /** Another for each test, since the server keeps a file once. */
    private final byte[] photo = Photos.png(8, 6, war.id().hashCode());

    private static String report(String picture) {
        return "{type:'file-report',text:'We held.',pictures:[{picture:'" + picture + "',caption:'The line'}]}";
    }

    private List<String> whoSees(String picture) {
        return war.tokens().keySet().stream()
                .filter(seat -> war.get(seat, "/pictures/" + picture).status() == 200)
                .toList();
    }

    @Test
    void aPictureIsNamedByTheHashOfWhatIsKept() {
        var stored = server.client
                .post(battle.path() + "/pictures", war.tokens().get("rome"), SamplePictures.read("on-its-side.jpg"))
                .ok();
        var id = stored.get("id").asText();

        var file = Photos.fetch(battle, "rome", id);

        assertThat(Seeds.sha256(file)).isEqualTo(id);
        assertThat(new String(file, ISO_8859_1)).doesNotContain("SecretCam");
        assertThat(stored)
                .isEqualTo(Quoted.json(
                        "{id:'" + id + "',type:'image/jpeg',width:32,height:48,bytes:" + file.length + "}"));
        assertThat(war.get("rome", "/pictures/" + id).header("Content-Type")).isEqualTo("image/jpeg");
        assertThat(war.get("rome", "/pictures/" + id, "If-None-Match", '"' + id + '"')
                        .status())
                .isEqualTo(304);
    }

    @Test
    void itIsAsSecretAsTheEntryThatNamesIt() {
        var id = Photos.upload(battle, "rome", photo);
        assertThat(whoSees(id)).containsExactly("rome");

        battle.send("rome", report(id));
        assertThat(whoSees(id)).containsExactlyInAnyOrder("rome", "gauls", "umpire");
        assertThat(war.get("carthage", "/pictures/" + id).raw().body())
                .isEqualTo(
                        war.get("carthage", "/pictures/" + "0".repeat(64)).raw().body());

        battle.send("umpire", "{type:'report-result',winner:'rome',losses:{gauls:1}}");
        assertThat(whoSees(id)).doesNotContain("carthage", "spectator");
        war.round().round();
        assertThat(whoSees(id)).contains("carthage", "spectator");
    }

    @Test
    void aSeatCannotShowItselfAPictureByNamingIt() {
        var id = Photos.upload(war, "carthage", photo);
        var elsewhere = server.client.small("");
        int head = battle.head();

        assertThat(battle.attempt("rome", report(id)).problem()).isEqualTo("422 no-such-picture");
        assertThat(elsewhere.get("umpire", "/pictures/" + id).problem()).isEqualTo("404 no-such-picture");
        assertThat(battle.head()).isEqualTo(head);
    }

    @Test
    void aGuestHasOnlyHisBattlesPicturesAndOnlookersUploadNone() {
        war.key("rome", "Guest", ",battle:'" + battle.id() + "'");
        var id = Photos.upload(war, "rome", photo);

        assertThat(battle.get("Guest", "/pictures/" + id).status()).isEqualTo(404);
        battle.send("Guest", report(Photos.upload(battle, "Guest", photo)));
        assertThat(server.client
                        .post(war.path() + "/pictures", war.tokens().get("spectator"), photo)
                        .problem())
                .isEqualTo("403 not-yours");
    }

    @Test
    void whatIsNoPictureIsRefusedByItsCause() {
        Function<byte[], Client.Reply> upload = file -> server.client.post("/v1/pictures", Client.HOST_KEY, file);

        assertThat(upload.apply("<svg onload='x'/>".getBytes(UTF_8)).problem()).isEqualTo("422 not-a-picture");
        assertThat(upload.apply(new byte[0]).problem()).isEqualTo("422 not-a-picture");
        assertThat(upload.apply(Arrays.copyOf(photo, 60)).detail()).contains("cut short");
        assertThat(upload.apply(Photos.claiming(9_000, 9_000)).detail()).contains("64 million", "9,000 by 9,000");
        assertThat(upload.apply(Photos.claiming(20_000, 1)).problem()).isEqualTo("413 past-a-limit");
        assertThat(battle.attempt("rome", report("cat.jpg")).detail()).contains("when it was uploaded");
    }

    @Test
    void aGamesLimitCountsOnlyThePicturesThatTheSeatHas() {
        var services = server.services;
        var pictures = new Pictures(services.store, services.database, services.pictureStore, 2L * photo.length + 10);
        var game = GameRef.parse(GameRef.CAMPAIGNS, war.id());
        BiPredicate<String, Integer> uploads = (seat, seed) -> Refusal.passes(() -> pictures.upload(
                services.tokens.check(Tokens.hash(war.tokens().get(seat))), game, Photos.png(8, 6, seed)));

        assertThat(List.of(uploads.test("rome", 1), uploads.test("rome", 2), uploads.test("rome", 3)))
                .containsExactly(true, true, false);
        assertThat(uploads.test("rome", 2)).as("the same file again").isTrue();
        assertThat(uploads.test("carthage", 3))
                .as("a seat that can't know of Rome's")
                .isTrue();
    }

    @Test
    void anArchiveCarriesItsPicturesToAnotherServer() throws Exception {
        assertThat(war.export("umpire")).startsWith("{\"format\":\"muster-archive\",\"version\":1,");
        var large = Photos.png(600, 500, 1);
        var id = Photos.upload(battle, "rome", large);
        battle.send("rome", report(id));

        var archive = war.export("umpire");

        assertThat(archive).startsWith("{\"format\":\"muster-archive\",\"version\":2,");
        assertThat(war.export("carthage")).contains("\"version\":1").doesNotContain(id);
        assertThat(war.get("umpire", "/audit").ok().get("verdict").asText()).isEqualTo("sound");
        try (var other = TestServer.fresh()) {
            var lines = archive.lines().toList();
            var parts = lines.stream()
                    .filter(line -> line.startsWith("{\"picture\""))
                    .toList();
            assertThat(parts).hasSize(3);
            Function<List<String>, String> without = gone -> String.join("\n", Frozen.without(lines, gone::contains));
            assertThat(other.client.tryImport(without.apply(parts)).detail())
                    .contains("names a picture that the archive doesn't hold");
            assertThat(other.client
                            .tryImport(without.apply(parts.subList(1, 2)))
                            .detail())
                    .contains("doesn't match its hash");
            var stray = Json.object()
                    .put("picture", Seeds.sha256(photo))
                    .put("data", photo)
                    .toString();
            assertThat(other.client
                            .tryImport(archive.replace(parts.get(0), stray + "\n" + parts.get(0)))
                            .detail())
                    .contains("no entry names");
            assertThat(other.count("pictures")).isZero();

            var moved = other.client.importArchive(archive);

            assertThat(Photos.fetch(moved, "gauls", id)).isEqualTo(large);
            assertThat(moved.get("carthage", "/pictures/" + id).status()).isEqualTo(404);
        }
    }

    @Test
    void anUploadThatNoEntryNamesIsRemovedAfterAMonth() {
        var named = Photos.upload(battle, "rome", photo);
        var unnamed = Photos.upload(battle, "rome", Photos.png(3, 3, war.id().hashCode()));
        battle.send("rome", report(named));
        server.services.pictureStore.removeUnnamed();
        assertThat(whoSees(unnamed)).containsExactly("rome");

        server.services.database.update(
                "update picture_uploads set uploaded_at = now() - interval '31 days' where game = ?", war.id());
        server.services.store.rebuildProjections(GameRef.parse(GameRef.CAMPAIGNS, war.id()));
        server.services.pictureStore.removeUnnamed();

        assertThat(server.client.get("/v1/pictures/" + unnamed, Client.HOST_KEY).status())
                .isEqualTo(404);
        assertThat(Photos.fetch(war, "gauls", named)).isEqualTo(photo);
    }
}

package muster.infra.backup;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.File;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import muster.game.form.Frozen;
import muster.infra.Progress;
import muster.infra.pictures.PictureFile;
import muster.infra.postgres.DataFolder;
import muster.testing.HandClock;
import muster.testing.LocalServer;
import muster.testing.RemotePlayer;
import muster.testing.SamplePictures;
import muster.testing.TestPostgres;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BackupTest {
    @TempDir
    Path temp;

    private static List<String> dump(LocalServer server) {
        return Stream.of(
                        "events",
                        "games",
                        "seeds",
                        "tokens",
                        "idempotency_keys",
                        "subscriptions",
                        "confirmation_requests",
                        "notices",
                        "pools",
                        "recycling",
                        "battles",
                        "pictures",
                        "picture_uploads",
                        "picture_uses")
                .flatMap(
                        table -> server
                                .services
                                .database
                                .list("select row::text from " + table + " as row", row -> row.getString(1))
                                .stream())
                .sorted()
                .toList();
    }

    @Test
    void everyRowComesBackAndPlayGoesOn() {
        try (var server = LocalServer.fresh()) {
            var war = new RemotePlayer(3)
                    .play(server.campaign("{scenario:'two-kingdoms',name:'Tabs\\tand \\\\ and 😀\\nlines'}"), 40);
            war.attemptOnce("west", "{type:'note',text:'Once.'}", "k").ok();
            var skirmish = server.battle("{sides:[{id:'red'},{id:'blue'}]}");
            var photo = PictureFile.clean(SamplePictures.read("located.png")).bytes();
            var picture = server.services
                    .pictures
                    .upload(skirmish.caller("red"), skirmish.ref(), photo)
                    .id();
            skirmish.send("red", "{type:'file-report',text:'Won.',pictures:[{picture:'" + picture + "'}]}");
            var steps = new ArrayList<Long>();
            var manifest = Backup.write(
                    server.services.database.url(), temp.resolve("b.zip"), (done, total) -> steps.add(total - done));
            assertThat(steps).hasSizeGreaterThan(100).endsWith(0L);

            var empty = TestPostgres.migrated();
            try (var restored = new LocalServer(empty, server.clock)) {
                restored.services.pictures.uploadForSetup(photo, null);
                assertThat(Restore.from(temp.resolve("b.zip"), empty, Progress.UNWATCHED))
                        .isEqualTo(manifest);
                assertThat(dump(restored)).isEqualTo(dump(server));
                var kept = restored.services.pictures.forSeat(
                        skirmish.on(restored).caller("blue"), skirmish.ref(), picture);
                assertThat(restored.services.pictureStore.parts(kept)).containsExactly(photo);
                new RemotePlayer(4).play(war.on(restored), 10);
                restored.campaign("{scenario:'two-kingdoms'}");

                assertThatThrownBy(() -> Restore.from(temp.resolve("b.zip"), empty, Progress.UNWATCHED))
                        .hasMessageContaining("has games already");
                assertThat(restored.count("games")).isEqualTo(3);
            }
        }
    }

    @Test
    void aBackupTakenAmidPlayIsOneMoment() {
        try (var server = LocalServer.fresh()) {
            var war = server.campaign("{scenario:'two-kingdoms'}");
            var before = dump(server);
            Backup.write(server.services.database.url(), temp.resolve("b.zip"), (done, total) -> {
                if (done == 1) {
                    war.round().round().round();
                }
            });
            assertThat(war.view("west").get("year").asInt()).isEqualTo(2);
            var empty = TestPostgres.fresh();
            Restore.from(temp.resolve("b.zip"), empty, Progress.UNWATCHED);
            try (var restored = new LocalServer(empty, server.clock)) {
                assertThat(dump(restored)).isEqualTo(before);
            }
        }
    }

    @Test
    void aDamagedBackupRestoresNothing() throws IOException {
        var empty = TestPostgres.migrated();
        try (var server = LocalServer.fresh();
                var target = new LocalServer(empty, server.clock)) {
            server.campaign("{scenario:'punic-war'}");
            Backup.write(server.services.database.url(), temp.resolve("b.zip"), Progress.UNWATCHED);
            var whole = Files.readAllBytes(temp.resolve("b.zip"));
            var flipped = whole.clone();
            flipped[whole.length / 2] ^= 1;
            var older = Files.readAllBytes(Path.of("src/test/resources/databases/v1.zip"));
            older[older.length / 2] ^= 1;
            for (var bytes : List.of(
                    flipped, older, Arrays.copyOf(whole, whole.length - 30), new byte[0], "a letter".getBytes(UTF_8))) {
                var file = Files.write(temp.resolve("bad.zip"), bytes);
                assertThatThrownBy(() -> Restore.from(file, empty, Progress.UNWATCHED))
                        .hasMessageContaining("is not a whole Muster backup");
                assertThat(dump(target)).isEmpty();
                assertThat(target.count("pg_tables where tablename = 'events'"))
                        .as("no copy is left aside")
                        .isOne();
            }
        }
    }

    @Test
    void oneIsMadeEachDayAndTheLastSevenAreKept() throws IOException {
        try (var server = LocalServer.fresh();
                var rotation = new BackupRotation(DataFolder.at(temp), server.services.database.url(), server.clock)) {
            assertThat(rotation.daily()).as("of an empty database").isEmpty();
            server.campaign("{scenario:'two-kingdoms'}");
            var made = new ArrayList<>(List.of(rotation.daily().orElseThrow()));
            var hosts = Files.writeString(temp.resolve("backups/daily-mine.zip"), "");
            for (int half = 1; half <= 18; half++) {
                server.clock.advance(Duration.ofHours(12));
                rotation.daily().ifPresent(made::add);
            }
            assertThat(made).hasSize(10);
            assertThat(temp.resolve("backups").toFile().listFiles())
                    .extracting(File::toPath)
                    .containsExactlyInAnyOrderElementsOf(Frozen.plus(made.subList(3, 10), hosts));
            assertThat(rotation.beforeUpgrade(Progress.UNWATCHED))
                    .as("with nothing to migrate")
                    .isEmpty();
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {3_650, -3_650})
    void aClockThatJumpsAndIsPutRightCostsOneOldBackupAtMost(int days) throws IOException {
        try (var server = LocalServer.fresh();
                var rotation = new BackupRotation(DataFolder.at(temp), server.services.database.url(), server.clock)) {
            server.campaign("{scenario:'two-kingdoms'}");
            var week = new ArrayList<Path>();
            for (int day = 0; day < 7; day++) {
                server.clock.advance(Duration.ofDays(1));
                week.add(rotation.daily().orElseThrow());
            }
            var misdated = Files.writeString(temp.resolve("backups/daily-2027-02-30T000000Z.zip"), "");

            var made = new ArrayList<Path>();
            for (int jump : List.of(days, -days)) {
                server.clock.advance(Duration.ofDays(jump));
                for (int minute = 0; minute < 8; minute++) {
                    server.clock.advance(Duration.ofMinutes(1));
                    rotation.daily().ifPresent(made::add);
                }
            }

            assertThat(made).hasSize(1).allMatch(Files::exists);
            assertThat(week.subList(1, 7)).allMatch(Files::exists);
            assertThat(rotation.newest().orElseThrow()).isBefore(server.clock.instant());
            server.clock.advance(Duration.ofDays(1));
            assertThat(rotation.daily().orElseThrow()).exists();
            assertThat(week.subList(1, 7)).allMatch(Files::exists);
            assertThat(misdated).exists();
        }
    }

    @Test
    void whatAKilledBackupLeftIsRemovedAndOneUnderWayIsNot() throws IOException {
        var url = TestPostgres.migrated();
        Files.writeString(temp.resolve(".muster1.part"), "secrets");
        try (var underWay =
                FileChannel.open(Files.createFile(temp.resolve(".muster2.part")), StandardOpenOption.WRITE)) {
            underWay.lock();
            Backup.write(url, temp.resolve("club.zip"), Progress.UNWATCHED);
            assertThat(temp.toFile().list()).containsExactlyInAnyOrder(".muster2.part", "club.zip");
        }

        var left =
                Files.writeString(Files.createDirectory(temp.resolve("backups")).resolve(".muster3.part"), "secrets");
        try (var rotation = new BackupRotation(DataFolder.at(temp), url, new HandClock())) {
            rotation.start();
            assertThat(left).doesNotExist();
        }
    }
}

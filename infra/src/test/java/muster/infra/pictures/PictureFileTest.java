package muster.infra.pictures;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.drew.imaging.ImageMetadataReader;
import com.drew.metadata.Metadata;
import com.drew.metadata.exif.ExifIFD0Directory;
import com.drew.metadata.exif.GpsDirectory;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import javax.imageio.ImageIO;
import muster.game.Refusal;
import muster.testing.SamplePictures;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PictureFileTest {
    private static final List<String> SAMPLES =
            List.of("upright.jpg", "on-its-side.jpg", "located.png", "located.webp", "lossless.webp", "lossy.webp");

    private static Metadata metadata(byte[] file) throws Exception {
        return ImageMetadataReader.readMetadata(new ByteArrayInputStream(file));
    }

    private static int[] pixels(byte[] file) throws IOException {
        return ImageIO.read(new ByteArrayInputStream(file)).getRGB(0, 0, 48, 32, null, 0, 48);
    }

    @ParameterizedTest
    @ValueSource(strings = {"upright.jpg", "on-its-side.jpg", "located.png", "located.webp"})
    void theCamerasDataIsTakenOutAndThePixelsStay(String name) throws Exception {
        var taken = SamplePictures.read(name);
        assertThat(metadata(taken)
                        .getFirstDirectoryOfType(GpsDirectory.class)
                        .getGeoLocation()
                        .getLatitude())
                .isBetween(51.0, 52.0);

        var kept = PictureFile.clean(taken).bytes();

        assertThat(metadata(kept).getFirstDirectoryOfType(GpsDirectory.class)).isNull();
        assertThat(metadata(kept).hasErrors()).isFalse();
        assertThat(new String(kept, ISO_8859_1)).doesNotContain("SecretCam", "GPS");
        assertThat(PictureFile.clean(kept).bytes()).isEqualTo(kept);
        if (!name.endsWith("webp")) {
            assertThat(pixels(kept)).isEqualTo(pixels(taken));
        }
    }

    @Test
    void aPhotographTakenOnItsSideStaysTheRightWayUp() throws Exception {
        var kept = PictureFile.clean(SamplePictures.read("on-its-side.jpg"));

        assertThat(List.of(kept.width(), kept.height())).containsExactly(32, 48);
        assertThat(metadata(kept.bytes())
                        .getFirstDirectoryOfType(ExifIFD0Directory.class)
                        .getInt(ExifIFD0Directory.TAG_ORIENTATION))
                .isEqualTo(6);
    }

    @ParameterizedTest
    @CsvSource({
        "upright.jpg,image/jpeg",
        "located.png,image/png",
        "located.webp,image/webp",
        "lossless.webp,image/webp",
        "lossy.webp,image/webp"
    })
    void itIsMeasuredAndWhateverFollowsItsEndIsDropped(String name, String type) {
        var plain = SamplePictures.read(name);
        var second = SamplePictures.read("upright.jpg");

        var kept = PictureFile.clean(ByteBuffer.allocate(plain.length + second.length)
                .put(plain)
                .put(second)
                .array());

        assertThat(List.of(kept.type(), kept.width(), kept.height())).isEqualTo(List.of(type, 48, 32));
        assertThat(kept.id()).isEqualTo(PictureFile.clean(plain).id());
    }

    @Test
    void aFileThatIsCutAnywhereIsRefused() {
        for (var name : SAMPLES) {
            var whole = SamplePictures.read(name);
            for (int length = 0; length < whole.length; length++) {
                var cut = Arrays.copyOf(whole, length);
                assertThatThrownBy(() -> PictureFile.clean(cut))
                        .as("%s cut at %d", name, length)
                        .isInstanceOf(Refusal.class);
            }
        }
    }

    @Test
    void aSpoiltFileIsRefusedOrCleanedOnceForAll() {
        var random = new Random(17);
        int kept = 0;
        for (int i = 0; i < 30_000; i++) {
            var file = SamplePictures.read(SAMPLES.get(i % SAMPLES.size()));
            for (int changes = 1 + random.nextInt(3); changes > 0; changes--) {
                file[random.nextInt(file.length)] =
                        (byte) (random.nextBoolean() ? -random.nextInt(2) : random.nextInt());
            }
            if (Refusal.passes(() -> PictureFile.clean(file))) {
                var once = PictureFile.clean(file).bytes();
                assertThat(PictureFile.clean(once).bytes()).as("case %d", i).isEqualTo(once);
                kept++;
            }
        }
        assertThat(kept).isBetween(1_000, 29_000);
    }
}

package muster.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Color;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.http.HttpResponse;
import java.nio.ByteBuffer;
import java.util.Random;
import java.util.zip.CRC32;
import javax.imageio.ImageIO;

/** Pictures for tests. */
public final class Photos {
    private Photos() {}

    /** Noise, so that it takes three bytes a pixel and differs with the seed. */
    public static byte[] png(int width, int height, long seed) {
        var image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        image.setRGB(
                0,
                0,
                width,
                height,
                new Random(seed).ints((long) width * height).toArray(),
                0,
                width);
        return png(image);
    }

    /** An island with a river and a wood, as a club might draw it. */
    public static byte[] island(int width, int height) {
        var image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        var pen = image.createGraphics();
        pen.scale(width / 100.0, height / 100.0);
        pen.setColor(new Color(0x8fb8c9));
        pen.fillRect(0, 0, 100, 100);
        pen.setColor(new Color(0xd9c38f));
        pen.fillPolygon(new int[] {6, 30, 55, 88, 95, 84, 52, 18}, new int[] {30, 8, 14, 9, 50, 88, 80, 92}, 8);
        pen.setColor(new Color(0x4f7942));
        pen.fillOval(36, 20, 24, 20);
        pen.setColor(new Color(0x3f7896));
        pen.drawPolyline(new int[] {48, 52, 47, 52}, new int[] {38, 52, 66, 80}, 4);
        return png(image);
    }

    private static byte[] png(BufferedImage image) {
        var file = new ByteArrayOutputStream();
        try {
            ImageIO.write(image, "png", file);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return file.toByteArray();
    }

    /** A small file that claims that size. */
    public static byte[] claiming(int width, int height) {
        var file = ByteBuffer.wrap(png(2, 2, 0)).putInt(16, width).putInt(20, height);
        var checksum = new CRC32();
        checksum.update(file.array(), 12, 17);
        return file.putInt(29, (int) checksum.getValue()).array();
    }

    public static String upload(Remote game, String seat, byte[] file) {
        return game.client()
                .post(game.path() + "/pictures", game.tokens().get(seat), file)
                .ok()
                .get("id")
                .asText();
    }

    public static byte[] fetch(Remote game, String seat, String id) {
        var reply = Client.send(
                game.client()
                        .request(game.path() + "/pictures/" + id, game.tokens().get(seat))
                        .build(),
                HttpResponse.BodyHandlers.ofByteArray());
        assertThat(reply.statusCode()).isEqualTo(200);
        return reply.body();
    }
}

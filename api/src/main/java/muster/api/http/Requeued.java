package muster.api.http;

import io.micronaut.http.HttpResponse;
import java.util.function.Supplier;

/** A route's answer when its body shows that the work belongs in other queues. {@link Admission} goes on with it there. */
record Requeued(Policy.Work work, Supplier<HttpResponse<?>> rest) {
    /** The rest must hold no parsed body, since only the queue that it leaves has bounded those. */
    static HttpResponse<?> as(Policy.Work work, Supplier<HttpResponse<?>> rest) {
        return HttpResponse.ok(new Requeued(work, rest));
    }
}

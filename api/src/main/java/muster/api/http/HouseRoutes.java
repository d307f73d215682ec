package muster.api.http;

import com.fasterxml.jackson.databind.JsonNode;
import io.micronaut.http.HttpResponse;
import io.micronaut.http.MediaType;
import io.micronaut.http.annotation.Consumes;
import io.micronaut.http.annotation.Controller;
import io.micronaut.http.annotation.Get;
import io.micronaut.http.annotation.Post;
import io.micronaut.http.annotation.Produces;
import muster.campaign.rules.houserules.Cookbook;
import muster.infra.store.Store;
import muster.infra.trials.Tryouts;

/** What an editor of house rules needs. */
@Controller("/v1")
@Consumes(MediaType.ALL)
@Produces(MediaType.ALL)
final class HouseRoutes {

    private static final class Described {
        static final JsonNode REFERENCE = Cookbook.reference();
    }

    private final Store store;

    HouseRoutes(Store store) {
        this.store = store;
    }

    @Get("/house-rules")
    @Policy(who = Policy.Who.PUBLIC)
    HttpResponse<?> reference() {
        return Replies.json(Described.REFERENCE);
    }

    @Post("/trials")
    @Policy(who = Policy.Who.HOST, work = Policy.Work.TRIAL, body = Policy.BodyLimit.USUAL)
    HttpResponse<?> trySetup(Call call) {
        return Replies.record(Tryouts.ofSetup(call.json(), call.query().flag("check")));
    }

    @Post("/campaigns/{id}/trial")
    @Policy(work = Policy.Work.TRIAL, body = Policy.BodyLimit.USUAL)
    HttpResponse<?> tryRules(Call call) {
        return Replies.record(Tryouts.ofCampaign(
                store, call.caller(), call.campaign(), call.json(), call.query().flag("check")));
    }
}

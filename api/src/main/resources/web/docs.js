/** @type {(options: object) => void} */
const showDocs = Reflect.get(window, "SwaggerUIBundle");

// With no validator, the page calls nothing outside this server.
showDocs({ url: "openapi.json", dom_id: "#docs", validatorUrl: null, defaultModelsExpandDepth: 0 });

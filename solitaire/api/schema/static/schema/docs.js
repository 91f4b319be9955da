const ui = SwaggerUIBundle({
  url: "/api/v1/schema",
  dom_id: "#docs",
  deepLinking: true,
  tryItOutEnabled: true,
  validatorUrl: null, // or the page would ask another host
  // Try it as a client would, and never as whoever is signed in to this browser.
  requestInterceptor: (request) => Object.assign(request, { credentials: "omit" }),
  responseInterceptor(response) {
    if (response.status === 201 && response.body?.token) {
      ui.preauthorizeApiKey("token", response.body.token);
    }
    return response;
  },
});

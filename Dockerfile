FROM python:3.11-slim-bookworm AS base


FROM base AS build
ENV PIP_NO_CACHE_DIR=1 PIP_DISABLE_PIP_VERSION_CHECK=1
WORKDIR /src
COPY pyproject.toml constraints.txt README.md LICENSE NOTICE.md ./
COPY clients/js/rulekeeper.js clients/js/
COPY service service
# "[tracing]" adds OpenTelemetry.
ARG EXTRAS=""
RUN python -m venv /opt/rulekeeper \
    && /opt/rulekeeper/bin/pip install --constraint constraints.txt ".${EXTRAS}"


FROM build AS build-loadtest
# hadolint ignore=DL3013
RUN /opt/rulekeeper/bin/pip install --constraint constraints.txt locust


FROM base AS runtime
RUN useradd --uid 10001 --user-group --no-create-home --shell /usr/sbin/nologin rulekeeper \
    && install -d -o rulekeeper -g rulekeeper -m 700 /data
ENV PATH=/opt/rulekeeper/bin:$PATH
# A number, so that Kubernetes can tell that it is not root.
USER 10001:10001


FROM runtime AS loadtest
COPY --from=build-loadtest /opt/rulekeeper /opt/rulekeeper
COPY loadtest /opt/loadtest
ENTRYPOINT ["locust", "--locustfile", "/opt/loadtest/locustfile.py"]


FROM runtime AS service
COPY --from=build /opt/rulekeeper /opt/rulekeeper
COPY docker/healthcheck.py /opt/healthcheck.py
ENV RULEKEEPER_HOST=0.0.0.0 RULEKEEPER_DATA_DIR=/data
EXPOSE 8080 50051
HEALTHCHECK --interval=10s --timeout=5s --start-period=30s CMD ["python", "/opt/healthcheck.py"]
ENTRYPOINT ["rulekeeper"]
CMD ["serve"]

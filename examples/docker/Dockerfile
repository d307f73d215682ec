# Build it from the top of the repository: docker build -f examples/docker/Dockerfile -t muster .
FROM eclipse-temurin:17-jdk AS build
WORKDIR /source
COPY . .
RUN ./mvnw --batch-mode --quiet -DskipTests package

FROM eclipse-temurin:17-jre
RUN useradd --system --uid 10001 muster && install -d -o muster -m 700 /data
COPY --from=build /source/api/target/muster.jar /opt/muster.jar
USER muster
ENV MUSTER_DATA=/data MUSTER_BIND=0.0.0.0
VOLUME /data
WORKDIR /data
EXPOSE 8080
HEALTHCHECK --start-period=60s CMD ["bash", "-c", "exec 3<>/dev/tcp/127.0.0.1/8080 && printf 'GET /health HTTP/1.0\\r\\n\\r\\n' >&3 && head -n 1 <&3 | grep -q ' 200'"]
ENTRYPOINT ["java", "-Xmx512m", "-XX:+ExitOnOutOfMemoryError", "-jar", "/opt/muster.jar"]
CMD ["serve"]

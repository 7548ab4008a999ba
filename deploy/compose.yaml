# WAGE behind Caddy. Put WAGE_DOMAIN=games.example.org in a file named .env here, and run `docker compose up -d`.
name: wage

x-service: &service
  restart: unless-stopped
  security_opt: ["no-new-privileges:true"]
  logging: {driver: local}  # which rotates its files, as the default does not

services:
  wage:
    <<: *service
    build: {context: .., dockerfile: deploy/Dockerfile}
    # Any other WAGE_ variable can go in the same file.
    env_file: [{path: .env, required: false}]
    environment:
      WAGE_PUBLIC_URL: https://${WAGE_DOMAIN:?put WAGE_DOMAIN=games.example.org in deploy/.env}
      WAGE_TRUSTED_PROXY: &caddy-address 172.30.57.2
      WAGE_MQTT: ${MQTT_PASSWORD:+mqtt://wage:${MQTT_PASSWORD}@mosquitto}
      WAGE_MQTT_PUBLIC_URL: ${MQTT_PASSWORD:+mqtts://${WAGE_DOMAIN}}
    volumes: [data:/data]
    read_only: true
    tmpfs: [/tmp]
    cap_drop: [ALL]
    stop_grace_period: 30s

  caddy:
    <<: *service
    image: caddy:2
    environment:
      WAGE_DOMAIN: ${WAGE_DOMAIN}
      # Over IPv4, since WAGE trusts only Caddy's IPv4 address.
      WAGE_UPSTREAM: tcp4/wage:8000
    ports: ["80:80", "443:443", "443:443/udp"]
    networks:
      default: {ipv4_address: *caddy-address}
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data

  # For OwnTracks over MQTT. Add COMPOSE_PROFILES=mqtt and an MQTT_PASSWORD of letters and digits to .env.
  mosquitto:
    <<: *service
    profiles: [mqtt]
    image: eclipse-mosquitto:2.0
    entrypoint: [sh, /shipped/start-in-container.sh]
    environment:
      WAGE_DOMAIN: ${WAGE_DOMAIN}
      MQTT_PASSWORD: ${MQTT_PASSWORD:-}
    ports: ["8883:8883"]
    volumes:
      - ./mosquitto:/shipped:ro
      - certificates:/caddy-data:ro

networks:
  default:
    # Without IPv6 here, Docker relays IPv6 clients from one address, and they share the limits of one network.
    enable_ipv6: true
    ipam:
      config:
        # Addresses are handed out from the upper half, so no other container can take Caddy's.
        - {subnet: 172.30.57.0/24, ip_range: 172.30.57.128/25}
        - {subnet: "fd6b:3e91:c4a7:57::/64"}

volumes:
  data:
  certificates:

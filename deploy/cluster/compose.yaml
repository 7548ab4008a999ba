# Two nodes on Valkey, behind Caddy. Put WAGE_DOMAIN, WAGE_HOST_KEY and a VALKEY_PASSWORD of letters and digits
# in a file named .env here, and run `docker compose up -d`.
name: wage-cluster

x-service: &service
  restart: unless-stopped
  security_opt: ["no-new-privileges:true"]
  logging: {driver: local}  # which rotates its files, as the default does not

x-node: &node
  <<: *service
  build: {context: ../.., dockerfile: deploy/Dockerfile, args: {EXTRAS: "[cluster]"}}
  # Any other WAGE_ variable can go in the same file.
  env_file: [.env]
  environment:
    WAGE_CLUSTER: redis://:${VALKEY_PASSWORD:?put a VALKEY_PASSWORD in deploy/cluster/.env}@valkey
    WAGE_HOST_KEY: ${WAGE_HOST_KEY:?put a WAGE_HOST_KEY in deploy/cluster/.env}
    WAGE_PUBLIC_URL: https://${WAGE_DOMAIN:?put WAGE_DOMAIN=games.example.org in deploy/cluster/.env}
    WAGE_TRUSTED_PROXY: &caddy-address 172.30.58.2
  depends_on: [valkey]
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  stop_grace_period: 30s

services:
  node-1:
    <<: *node
    volumes: [node-1:/data]

  node-2:
    <<: *node
    volumes: [node-2:/data]

  valkey:
    <<: *service
    image: valkey/valkey:9
    command: [valkey-server, /etc/valkey.conf, --dir, /data, --requirepass, "${VALKEY_PASSWORD}"]
    volumes:
      - ./valkey.conf:/etc/valkey.conf:ro
      - store:/data

  caddy:
    <<: *service
    image: caddy:2
    environment:
      WAGE_DOMAIN: ${WAGE_DOMAIN}
      # Over IPv4, since WAGE trusts only Caddy's IPv4 address.
      WAGE_UPSTREAMS: tcp4/node-1:8000 tcp4/node-2:8000
    ports: ["80:80", "443:443", "443:443/udp"]
    networks:
      default: {ipv4_address: *caddy-address}
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data

networks:
  default:
    # Without IPv6 here, Docker relays IPv6 clients from one address, and they share the limits of one network.
    enable_ipv6: true
    ipam:
      config:
        # Addresses are handed out from the upper half, so no other container can take Caddy's.
        - {subnet: 172.30.58.0/24, ip_range: 172.30.58.128/25}
        - {subnet: "fd6b:3e91:c4a7:58::/64"}

volumes:
  node-1:
  node-2:
  store:
  certificates:

# Detonator behind Caddy, which gets and renews the certificate. See docs/hosting.md.
services:
  server:
    build: .
    restart: unless-stopped
    environment:
      PUBLIC_URL: https://${DOMAIN:?write DOMAIN=cards.example.org in .env}
      TRUST_PROXY: "1"
    volumes:
      - data:/data
    init: true
    read_only: true
    tmpfs:
      - /tmp
    cap_drop:
      - ALL
    security_opt:
      - no-new-privileges:true
    logging: &rotated
      driver: local

  caddy:
    image: caddy:2
    restart: unless-stopped
    environment:
      DOMAIN: ${DOMAIN}
      UPSTREAM: server:7777
    ports:
      - "80:80"
      - "443:443"
      - "443:443/udp"
    volumes:
      - ./deploy/Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    logging: *rotated

volumes:
  data:
  certificates:

import { expect, test } from "vitest";
import { redact } from "../index.ts";

const VALUE = "q7Zx9Lm2Vb4Nc8Kd1Fg5Hj3";
const pem = (body) => `-----BEGIN RSA PRIVATE KEY-----\n${body}\n-----END RSA PRIVATE KEY-----`;

test.each([
  `sk-ant-api03-${VALUE}`,
  `ghp_${VALUE}`,
  `postgres://admin:${VALUE}@db/app`,
  `redis://:p@ss${VALUE}@cache`,
  `Authorization: Bearer ${VALUE}`,
  `Authorization: token ${VALUE}`,
  `export STRIPE_KEY="${VALUE}"`,
  `aws_secret_access_key = ${VALUE}`,
  `mysql --password=${VALUE}`,
  `deploy --token ${VALUE}`,
  `curl -u admin:${VALUE} localhost`,
  `{"client_secret": "${VALUE}"}`,
  `{\\"api_key\\": \\"${VALUE}\\"}`,
  `password:   ${VALUE}`,
  `SECRET_KEY = '${VALUE}'`,
  `The token is ${VALUE}.`,
  pem(VALUE),
  pem(`Proc-Type: 4,ENCRYPTED\nDEK-Info: AES-128-CBC,00\n\n${VALUE}`),
  pem(VALUE).slice(0, -20),
])("masks %j", (text) => {
  expect(redact(text)).not.toContain(VALUE.slice(-10));
  expect(redact(text)).toContain("[secret]");
});

test.each([
  "const token = readToken(request);",
  "const token = response2.accessToken;",
  "const password = config1234567.password;",
  "API_KEY=$API_KEY npm test",
  "password: string;",
  "http://localhost:3000/users/@me",
  "git clone git@github.com:acme/app.git",
  "docker run -u 1000:1000 app",
  "Basic authentication is off",
  "max_tokens: 128000",
])("leaves %j", (text) => {
  expect(redact(text)).toBe(text);
});

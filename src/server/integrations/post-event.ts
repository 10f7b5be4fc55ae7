import http from 'node:http';
import https from 'node:https';
import ipaddr from 'ipaddr.js';
import { useAgent } from 'request-filtering-agent';
import { Webhook } from 'standardwebhooks';
import type { DeliveryProblem } from '../../domain/events';

export interface Posting {
  url: string;
  secret: string;
  messageId: string;
  body: string;
}

export interface PostOptions {
  allowsPrivate: boolean;
  timeoutMs: number;
  signal?: AbortSignal;
}

export interface PostOutcome {
  status: number | null;
  problem: DeliveryProblem | null;
  reason: string | null;
}

/** As far as a URL's host tells by itself. What a name stands for is checked on connecting. */
export function isPrivateHost(hostname: string): boolean {
  const bare = hostname.replace(/^\[(.*)\]$/, '$1');
  if (ipaddr.isValid(bare)) return ipaddr.parse(bare).range() !== 'unicast';
  return /(^|\.)localhost\.?$/.test(bare);
}

/**
 * One try, signed now. The agent checks the very address that it connects to, so a name cannot
 * change between check and use. No redirect is followed, and no answer's body is read.
 */
export function postEvent(
  { url, secret, messageId, body }: Posting,
  { allowsPrivate, timeoutMs, signal }: PostOptions,
): Promise<PostOutcome> {
  const at = new Date();
  const target = new URL(url);
  return new Promise((resolve) => {
    // Not fetch, which would silently ignore the agent.
    const request = (target.protocol === 'https:' ? https : http).request(target, {
      method: 'POST',
      agent: useAgent(url, { allowPrivateIPAddress: allowsPrivate }),
      signal,
      headers: {
        'content-type': 'application/json',
        'user-agent': 'Home Designer',
        'webhook-id': messageId,
        'webhook-timestamp': String(Math.floor(at.getTime() / 1000)),
        'webhook-signature': new Webhook(secret).sign(messageId, at, body),
      },
    });
    function end(problem: DeliveryProblem | null, facts: Partial<PostOutcome> = {}): void {
      clearTimeout(timer);
      resolve({ status: null, reason: null, problem, ...facts });
      request.destroy();
    }
    const timer = setTimeout(() => end('timeout'), timeoutMs);
    request.on('response', ({ statusCode: status = 0 }) =>
      end(status < 300 ? null : status < 400 ? 'redirect' : 'status', { status }),
    );
    request.on('error', ({ code, message }: NodeJS.ErrnoException) => {
      // The agent's refusal has no code, and its words would tell an address inside the network.
      if (message.includes('is not allowed')) end('private');
      else end('unreachable', { reason: code ?? null });
    });
    request.end(body);
  });
}

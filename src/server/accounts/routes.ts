import type { FastifyInstance } from 'fastify';
import type { Answer } from '../base/http/api';
import type { EmailContext } from './context';
import { answerSocialAttach, answerSocialDetach } from './social/attaching';
import { serveSocialCallbacks } from './social/callback';
import { answerSocialLogin } from './social/finish-login';
import { answerSocialStart } from './social/start';
import { answerChangePassword } from './steps/change-password';
import { answerLogin, answerLogout } from './steps/login';
import { answerProfile } from './steps/profile';
import { answerRegister } from './steps/register';
import { answerResendVerification } from './steps/resend-verification';
import { answerResetPassword } from './steps/reset-password';
import { answerSendReset } from './steps/send-reset';
import { answerVerifyEmail } from './steps/verify-email';

const STEPS = [
  answerRegister,
  answerLogin,
  answerLogout,
  answerVerifyEmail,
  answerResendVerification,
  answerSendReset,
  answerResetPassword,
  answerChangePassword,
  answerProfile,
  answerSocialStart,
  answerSocialLogin,
  answerSocialAttach,
  answerSocialDetach,
];

export function serveAccounts(app: FastifyInstance, answer: Answer, context: EmailContext): void {
  for (const answerStep of STEPS) answerStep(answer, context);
  serveSocialCallbacks(app, context);
}

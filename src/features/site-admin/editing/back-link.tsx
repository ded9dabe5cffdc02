import { ArrowLeft } from 'lucide-react';
import { ButtonLink } from '#src/ui/button.tsx';
import { Row } from '#src/ui/stack.tsx';

export function BackLink({ href, label }: { href: string; label: string }) {
  return (
    <Row>
      <ButtonLink href={href} variant="ghost" icon={ArrowLeft}>
        <bdi>{label}</bdi>
      </ButtonLink>
    </Row>
  );
}

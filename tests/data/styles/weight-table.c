#include<stdio.h>
int a[9][9],w[9][9];      // 下标从1开始，第0行和第0列不用
int order[9][9][9];       // 每个格子的八个方向，按权值从小到大
int fx[9]={0,-2,-1,1,2,2,1,-1,-2};
int fy[9]={0,1,2,2,1,-1,-2,-2,-1};
int sx[65],sy[65],sd[65],top;
int in(int x,int y){return x>=1&&x<=8&&y>=1&&y<=8;}
int weight(int x,int y,int k){return in(x+fx[k],y+fy[k])?w[x+fx[k]][y+fy[k]]:9;}
void prepare()
{
    int i,j,k,m,t;
    for(i=1;i<=8;i++)for(j=1;j<=8;j++)for(k=1;k<=8;k++)
        if(in(i+fx[k],j+fy[k]))w[i][j]++;
    for(i=1;i<=8;i++)for(j=1;j<=8;j++){
        int *o=order[i][j];
        for(k=1;k<=8;k++)o[k]=k;
        for(k=1;k<8;k++)for(m=1;m<=8-k;m++)
            if(weight(i,j,o[m])>weight(i,j,o[m+1])){t=o[m];o[m]=o[m+1];o[m+1]=t;}
    }
}
int main()
{
    int i,j,x,y;
    prepare();
    printf("请输入行号(1-8):");
    scanf("%d",&x);
    printf("请输入列号(1-8):");
    scanf("%d",&y);
    top=1;sx[1]=x;sy[1]=y;sd[1]=0;
    a[x][y]=1;
    while(top>0&&top<64){
        x=sx[top];y=sy[top];
        if(sd[top]==8){
            a[x][y]=0;
            top--;
        }else{
            sd[top]++;
            i=x+fx[order[x][y][sd[top]]];
            j=y+fy[order[x][y][sd[top]]];
            if(in(i,j)&&a[i][j]==0){
                top++;sx[top]=i;sy[top]=j;sd[top]=0;
                a[i][j]=top;
            }
        }
    }
    printf("\n    1   2   3   4   5   6   7   8\n");
    for(i=1;i<=8;i++){
        printf("%d",i);
        for(j=1;j<=8;j++)printf("%4d",a[i][j]);
        printf("\n");
    }
    return 0;
}
